// Calls `solution` on the maze on stdin, and writes what it returns to the file named.
// The work comes before the solution, whose macros could otherwise change it.

#include <vector>

#include "maze.h"

template <typename Cell>
std::vector<std::vector<Cell>> judge_rows() {
    judge_maze maze = judge_read_maze();
    std::vector<std::vector<Cell>> rows;
    for (size_t row = 0; row < maze.rows; row++)
        rows.emplace_back(maze.cells[row], maze.cells[row] + maze.columns);
    return rows;
}

using judge_value = long long;
static judge_value judge_call();

int main(int count, char **arguments) {
    return judge_write(arguments[count - 1], judge_call());
}

#define main judge_left_over_main
#include "solution.cpp"

static judge_value judge_call() {
    // If the solution has redefined `int`, its maze holds the new type.
    auto judge_cells = judge_rows<int>();
    return solution(judge_cells);
}
