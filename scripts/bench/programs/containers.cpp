// Prints the largest of some numbers, and how many different ones there are. It uses the containers
// of a contest, since those are what checks make slow to compile.

#include <bits/stdc++.h>
using namespace std;

int main() {
    int count;
    cin >> count;
    vector<int> numbers(count);
    for (int &number : numbers) cin >> number;
    sort(numbers.begin(), numbers.end());
    map<int, int> times;
    priority_queue<int> largest;
    for (int number : numbers) {
        times[number]++;
        largest.push(number);
    }
    cout << largest.top() << ' ' << times.size() << '\n';
}
