// Calls `solution` on the maze in JUDGE_ARGUMENTS, such as "14 00 23", and writes what it returns
// to the file named. The work comes before the solution, whose macros could otherwise change it.
// Names start with `judge_`, to leave a solution its own.

#include <stdio.h>
#include <stdlib.h>

#include <vector>

template <typename Cell>
std::vector<std::vector<Cell>> judge_rows() {
    std::vector<std::vector<Cell>> rows(1);
    for (const char *at = getenv("JUDGE_ARGUMENTS"); *at; at++)
        *at == ' ' ? rows.push_back({}) : rows.back().push_back(*at - '0');
    return rows;
}

using judge_value = long long;
static judge_value judge_call();

int main(int count, char **arguments) {
    judge_value value = judge_call();
    FILE *result = fopen(arguments[count - 1], "w");
    return !result || fprintf(result, "%lld\n", value) < 0 || fclose(result) != 0;
}

#define main judge_left_over_main
#include "solution.cpp"

static judge_value judge_call() {
    // If the solution has redefined `int`, its maze holds the new type.
    auto judge_cells = judge_rows<int>();
    return solution(judge_cells);
}
