/* What the C and C++ drivers share. Its names start with `judge_`, to leave a solution its own. */

#include <stdio.h>

/* There is room for a first line `n m`. */
struct judge_maze {
    int cells[5][4];
    size_t rows, columns;
};

static struct judge_maze judge_read_maze(void) {
    struct judge_maze maze = {{{0}}, 0, 0};
    size_t column = 0, marks = 0;
    int is_nested = 0, in_number = 0;
    for (int c = 0; c != EOF;) {
        /* Dropping zero bytes turns UTF-16 into ASCII. */
        if ((c = getchar()) == 0) continue;
        if (c >= '0' && c <= '9' && maze.rows < 5 && (in_number || column < 4)) {
            /* A cell is one digit, after any leading zeros. */
            column += !in_number;
            maze.cells[maze.rows][column - 1] = c - '0';
            marks += c >= '1' && c <= '4';
        }
        in_number = c >= '0' && c <= '9' && column > 0;
        is_nested |= c == '[' || c == '{';
        if (column > 0 && (is_nested ? c == ']' || c == '}' : c == '\r' || c == '\n' || c == EOF)) {
            maze.rows++;
            maze.columns = column;
            column = 0;
        }
    }
    /* A first line `n m` looks like two marks too many. */
    if (marks > 4) {
        maze.rows--;
        for (size_t at = 0; at < 16; at++) maze.cells[at / 4][at % 4] = maze.cells[at / 4 + 1][at % 4];
    }
    return maze;
}

static int judge_write(const char *path, long long value) {
    FILE *file = fopen(path, "w");
    return !file || fprintf(file, "%lld\n", value) < 0 || fclose(file) != 0;
}
