#include <stdio.h>

static int capacity[3];
static char seen[201][201];

static void visit(const int levels[3]) {
    if (seen[levels[0]][levels[2]]) return;
    seen[levels[0]][levels[2]] = 1;
    for (int from = 0; from < 3; from++)
        for (int to = 0; to < 3; to++) {
            int next[3] = {levels[0], levels[1], levels[2]}, room = capacity[to] - levels[to];
            int litres = levels[from] < room ? levels[from] : room;
            next[from] -= litres;
            next[to] += litres;
            visit(next);
        }
}

int main(void) {
    if (scanf("%d %d %d", capacity, capacity + 1, capacity + 2) != 3) return 1;
    visit((int[]){0, 0, capacity[2]});
    for (int amount = 0; amount <= 200; amount++)
        if (seen[0][amount]) printf("%d ", amount);
    return 0;
}
