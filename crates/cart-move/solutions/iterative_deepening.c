/* cart-move, by iterative deepening: can both carts arrive in 1 turn? In 2? And so on.
   Each question is a depth-first search, which keeps each cart's trail as a set of bits.
   Cost: exponential in the cells, with no memory but the recursion. No trail has over 15 steps. */

#include <stdbool.h>
#include <stddef.h>

/* Cells are numbered in rows of 5, so that a step off the side leads to no cell of the maze. */
enum { WIDTH = 5, RED_START = 1, BLUE_START, RED_GOAL, BLUE_GOAL, WALL };
static const int STEPS[5] = {0, 1, -1, WIDTH, -WIDTH};
static int place[6];

/* `closed` holds the cart's trail, the walls, and everything outside the maze. */
static bool can_go(int from, int to, int goal, unsigned closed) {
    return from == goal ? to == from : to >= 0 && !(closed >> to & 1);
}

static bool can_finish(int red, int blue, unsigned red_closed, unsigned blue_closed, int turns) {
    if (red == place[RED_GOAL] && blue == place[BLUE_GOAL]) return true;
    if (turns == 0) return false;
    red_closed |= 1u << red;
    blue_closed |= 1u << blue;
    for (int pair = 0; pair < 25; pair++) {
        int r = red + STEPS[pair / 5], b = blue + STEPS[pair % 5];
        if (!can_go(red, r, place[RED_GOAL], red_closed)) continue;
        if (!can_go(blue, b, place[BLUE_GOAL], blue_closed)) continue;
        if (r == b || (r == blue && b == red)) continue;
        if (can_finish(r, b, red_closed, blue_closed, turns - 1)) return true;
    }
    return false;
}

int solution(int **maze, size_t maze_rows, size_t maze_cols) {
    unsigned closed = ~0u;
    for (size_t row = 0; row < maze_rows; row++)
        for (size_t column = 0; column < maze_cols; column++) {
            int cell = (int)(row * WIDTH + column);
            place[maze[row][column]] = cell;
            if (maze[row][column] != WALL) closed &= ~(1u << cell);
        }
    for (int turns = 1; turns <= 15; turns++)
        if (can_finish(place[RED_START], place[BLUE_START], closed, closed, turns)) return turns;
    return 0;
}
