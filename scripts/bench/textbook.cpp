// NOIP 2013 "Huarong Dao": states (car cell, side of the hole); all side-to-side
// costs precomputed by BFS with early exit; then Dijkstra.
#include <array>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
int step[4], stamp;
vector<char> open_;
vector<int> seen, dist, bfs_queue;

// Hole distances from `from` to the four sides of `car` (-1: none), never crossing
// `car`. Stops once every open side numbered `first` or more is reached.
array<int, 4> sides(int from, int car, int first) {
    seen[car] = seen[from] = ++stamp;
    dist[from] = 0;
    int head = 0, tail = 0;
    bfs_queue[tail++] = from;
    for (int j = first; j < 4; j++)
        while (open_[car + step[j]] && seen[car + step[j]] != stamp && head < tail) {
            int u = bfs_queue[head++];
            for (int d : step)
                if (open_[u + d] && seen[u + d] != stamp)
                    seen[u + d] = stamp, dist[u + d] = dist[u] + 1, bfs_queue[tail++] = u + d;
        }
    array<int, 4> found;
    for (int j = 0; j < 4; j++) found[j] = seen[car + step[j]] == stamp ? dist[car + step[j]] : -1;
    return found;
}

int main(int argc, char **argv) {
    if (argc > 1 && !freopen(argv[1], "r", stdin)) return perror(argv[1]), 1;
    int n, m, x = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    const int w = m + 2, cells = (n + 2) * w, out = w + 1;
    step[0] = 1, step[1] = w, step[2] = -1, step[3] = -w;
    open_.resize(cells), seen.resize(cells), dist.resize(cells), bfs_queue.resize(cells);
    vector<char> row(m + 1);
    for (int r = 1; r <= n; r++) {
        if (scanf("%s", row.data()) != 1) return 1;
        for (int c = 0; c < m; c++) {
            open_[r * w + c + 1] = row[c] != '#';
            if (row[c] == 'X') x = r * w + c + 1;
        }
    }
    vector<array<int, 4>> cost(4 * cells, {-1, -1, -1, -1});  // symmetric: search i < j only
    for (int v = 0; v < cells; v++)
        for (int i = 0; i < 3; i++)
            if (open_[v] && open_[v + step[i]]) {
                auto found = sides(v + step[i], v, i + 1);
                for (int j = i + 1; j < 4; j++) cost[4 * v + i][j] = cost[4 * v + j][i] = found[j];
            }
    using Item = pair<long long, int>;
    priority_queue<Item, vector<Item>, greater<Item>> heap;
    vector<long long> best(4 * cells, 1LL << 62);
    auto relax = [&](int s, long long g) { if (g < best[s]) best[s] = g, heap.push({g, s}); };
    auto start = sides(out, x, 0);
    for (int j = 0; j < 4; j++) if (start[j] >= 0) relax(4 * x + j, start[j]);
    while (!heap.empty()) {
        auto [g, s] = heap.top();
        heap.pop();
        if (g > best[s]) continue;
        int v = s / 4, i = s % 4;
        if (v == out) return printf("%lld\n", g), 0;
        relax(4 * (v + step[i]) + (i ^ 2), g + 1);  // the car slides into the hole
        for (int j = 0; j < 4; j++) if (cost[s][j] >= 0) relax(4 * v + j, g + cost[s][j]);
    }
    puts("imposibil");
}
