#include <stddef.h>

/* Cells are numbered in rows of 5, and those outside the maze count as already visited. */
static int marks[6];

static int can_go(int at, int to, int goal, unsigned trail) {
    return at == goal ? to == at : to >= 0 && !(trail >> to & 1);
}

static int finishes(int red, int blue, unsigned reds, unsigned blues, int turns) {
    static const int steps[5] = {0, 1, -1, 5, -5};
    if (red == marks[3] && blue == marks[4]) return 1;
    for (int pair = 0; turns > 0 && pair < 25; pair++) {
        int r = red + steps[pair / 5], b = blue + steps[pair % 5];
        if (can_go(red, r, marks[3], reds) && can_go(blue, b, marks[4], blues) && r != b && (r != blue || b != red) &&
            finishes(r, b, reds | 1u << r, blues | 1u << b, turns - 1))
            return 1;
    }
    return 0;
}

int solution(int **maze, size_t maze_rows, size_t maze_cols) {
    unsigned closed = ~0u;
    for (size_t row = 0; row < maze_rows; row++)
        for (size_t column = 0; column < maze_cols; column++) {
            marks[maze[row][column]] = (int)(row * 5 + column);
            if (maze[row][column] != 5) closed &= ~(1u << (row * 5 + column));
        }
    for (int turns = 1; turns < 16; turns++)
        if (finishes(marks[1], marks[2], closed | 1u << marks[1], closed | 1u << marks[2], turns)) return turns;
    return 0;
}
