/* Calls `solution` on the maze on stdin, and writes what it returns to the file named.
   The work comes before the solution, whose macros could otherwise change it. */

#include <stdlib.h>

#include "maze.h"

/* Each row is allocated alone, so that a solution may free it. */
static int **judge_rows(struct judge_maze maze) {
    int **rows = malloc(maze.rows * sizeof *rows);
    for (size_t row = 0; row < maze.rows; row++) {
        rows[row] = malloc(maze.columns * sizeof **rows);
        for (size_t column = 0; column < maze.columns; column++)
            rows[row][column] = maze.cells[row][column];
    }
    return rows;
}

static long long judge_call(int **judge_cells, size_t judge_height, size_t judge_width);

int main(int count, char **arguments) {
    struct judge_maze maze = judge_read_maze();
    long long value = judge_call(judge_rows(maze), maze.rows, maze.columns);
    return judge_write(arguments[count - 1], value);
}

typedef int judge_cell;
typedef long long judge_value;

#define main judge_left_over_main
#include "solution.c"

static judge_value judge_call(judge_cell **judge_cells, size_t judge_height, size_t judge_width) {
    return solution(judge_cells, judge_height, judge_width);
}
