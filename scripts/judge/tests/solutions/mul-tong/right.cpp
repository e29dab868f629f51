#include <bits/stdc++.h>
using namespace std;

int main() {
    array<int, 3> capacity;
    cin >> capacity[0] >> capacity[1] >> capacity[2];
    set<array<int, 3>> seen;
    set<int> amounts;
    vector<array<int, 3>> pending = {{0, 0, capacity[2]}};
    while (!pending.empty()) {
        auto levels = pending.back();
        pending.pop_back();
        if (!seen.insert(levels).second) continue;
        if (levels[0] == 0) amounts.insert(levels[2]);
        for (int pour = 0; pour < 9; pour++) {
            int from = pour / 3, to = pour % 3, litres = min(levels[from], capacity[to] - levels[to]);
            pending.push_back(levels);
            pending.back()[from] -= litres;
            pending.back()[to] += litres;
        }
    }
    for (int amount : amounts) cout << amount << ' ';
}
