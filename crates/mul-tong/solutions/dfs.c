/* mul-tong, by depth-first search over the three jugs' levels.
   No water is lost, so the first and third levels fix the second, and are enough to mark a state.
   Cost: every pour leaves a jug empty or full, so only O(C) states are reached. */

#include <stdbool.h>
#include <stdio.h>

static int capacity[3];
static bool seen[201][201];

static void visit(const int levels[3]) {
    if (seen[levels[0]][levels[2]]) return;
    seen[levels[0]][levels[2]] = true;
    for (int from = 0; from < 3; from++)
        for (int to = 0; to < 3; to++) {
            if (from == to) continue;
            int room = capacity[to] - levels[to];
            int litres = levels[from] < room ? levels[from] : room;
            int next[3] = {levels[0], levels[1], levels[2]};
            next[from] -= litres;
            next[to] += litres;
            visit(next);
        }
}

int main(void) {
    if (scanf("%d %d %d", &capacity[0], &capacity[1], &capacity[2]) != 3) return 1;
    visit((int[]){0, 0, capacity[2]});
    /* The start is the last amount, as the third jug can hold no more. */
    for (int amount = 0; amount < capacity[2]; amount++)
        if (seen[0][amount]) printf("%d ", amount);
    printf("%d\n", capacity[2]);
    return 0;
}
