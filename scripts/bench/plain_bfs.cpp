// Plain BFS over (car cell, hole cell): O((nm)^2) time and memory.
#include <cstdio>
#include <cstdint>
#include <vector>
int main(int argc, char **argv) {
    if (argc > 1 && !freopen(argv[1], "r", stdin)) return perror(argv[1]), 1;
    int n, m, x = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    const int w = m + 2, cells = (n + 2) * w, out = w + 1, step[4] = {1, w, -1, -w};
    std::vector<char> open(cells), row(m + 1);
    for (int r = 1; r <= n; r++) {
        if (scanf("%s", row.data()) != 1) return 1;
        for (int c = 0; c < m; c++) {
            open[r * w + c + 1] = row[c] != '#';
            if (row[c] == 'X') x = r * w + c + 1;
        }
    }
    struct State { uint16_t car, hole; };  // enough up to 254 x 254
    std::vector<char> seen((size_t)cells * cells);
    State *queue = new State[(size_t)n * m * n * m + 1];  // untouched pages cost nothing
    size_t head = 0, tail = 0;
    queue[tail++] = {(uint16_t)x, (uint16_t)out};
    seen[(size_t)x * cells + out] = 1;
    for (long moves = 1; head < tail; moves++)  // one BFS layer per round
        for (size_t end = tail; head < end; head++) {
            const State s = queue[head];
            for (int d : step) {
                int hole = s.hole + d, car = hole == s.car ? s.hole : s.car;
                if (!open[hole] || seen[(size_t)car * cells + hole]) continue;
                if (car == out) return printf("%ld\n", moves), 0;
                seen[(size_t)car * cells + hole] = 1;
                queue[tail++] = {(uint16_t)car, (uint16_t)hole};
            }
        }
    puts("imposibil");
}
