/* Calls `solution` on the maze in JUDGE_ARGUMENTS, such as "14 00 23", and writes what it returns
   to the file named. The work comes before the solution, whose macros could otherwise change it.
   Names start with `judge_`, to leave a solution its own. */

#include <stdio.h>
#include <stdlib.h>

static long long judge_call(int **judge_cells, size_t judge_height, size_t judge_width);

int main(int count, char **arguments) {
    const char *text = getenv("JUDGE_ARGUMENTS");
    /* <string.h> would take names such as `index` from the solution. */
    size_t length = 0, width = 0;
    while (text[length]) length++;
    while (width < length && text[width] != ' ') width++;
    size_t height = (length + 1) / (width + 1);
    /* Each row is allocated alone, so that a solution may free it, and with no room to spare, so
       that --debug sees an index past its end. */
    int **rows = malloc(height * sizeof *rows);
    for (size_t row = 0; row < height; row++) {
        rows[row] = malloc(width * sizeof **rows);
        for (size_t at = 0; at < width; at++) rows[row][at] = text[row * (width + 1) + at] - '0';
    }
    long long value = judge_call(rows, height, width);
    FILE *result = fopen(arguments[count - 1], "w");
    return !result || fprintf(result, "%lld\n", value) < 0 || fclose(result) != 0;
}

typedef int judge_cell;
typedef long long judge_value;

#define main judge_left_over_main
#include "solution.c"

static judge_value judge_call(judge_cell **judge_cells, size_t judge_height, size_t judge_width) {
    return solution(judge_cells, judge_height, judge_width);
}
