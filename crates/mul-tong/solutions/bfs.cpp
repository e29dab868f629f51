// mul-tong, by breadth-first search over the three jugs' levels.
// From each state it tries all six pours, and notes the third level whenever the first is 0.
// Cost: every pour leaves a jug empty or full, so there are O(C) states, and O(C log C) time.

#include <bits/stdc++.h>
using namespace std;

using Levels = array<int, 3>;

int main() {
    Levels capacity;
    cin >> capacity[0] >> capacity[1] >> capacity[2];
    Levels start = {0, 0, capacity[2]};
    set<Levels> seen = {start};
    set<int> amounts;
    queue<Levels> pending;
    for (pending.push(start); !pending.empty(); pending.pop()) {
        Levels levels = pending.front();
        if (levels[0] == 0) amounts.insert(levels[2]);
        for (int from = 0; from < 3; from++)
            for (int to = 0; to < 3; to++) {
                if (from == to) continue;
                int litres = min(levels[from], capacity[to] - levels[to]);
                Levels next = levels;
                next[from] -= litres;
                next[to] += litres;
                if (seen.insert(next).second) pending.push(next);
            }
    }
    // The largest amount is the start's.
    for (int amount : amounts) cout << amount << (amount < capacity[2] ? ' ' : '\n');
}
