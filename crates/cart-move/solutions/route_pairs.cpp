// cart-move, by listing each cart's routes alone, and then trying every pair of routes.
// A route never re-enters a cell. A pair works if the carts never meet or swap along it.
// Cost: a 4x4 maze gives a cart at most 184 routes, so there are under 34,000 pairs.

#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

using Maze = vector<vector<int>>;
using Cell = pair<int, int>;
using Route = vector<Cell>;

// Adds to `routes` every way to go on from `route`, through this cell, to the cell marked `goal`.
void extend(const Maze &maze, int goal, Route route, int row, int column, vector<Route> &routes) {
    if (row < 0 || row >= (int)maze.size() || column < 0 || column >= (int)maze[0].size()) return;
    if (maze[row][column] == 5 || count(route.begin(), route.end(), Cell(row, column))) return;
    route.push_back({row, column});
    if (maze[row][column] == goal) return routes.push_back(route);
    for (int step : {-1, 1}) {
        extend(maze, goal, route, row + step, column, routes);
        extend(maze, goal, route, row, column + step, routes);
    }
}

// A cart that has arrived stays on its goal.
Cell after(const Route &route, int turn) { return route[min(turn, (int)route.size() - 1)]; }

bool collide(const Route &red, const Route &blue, int turns) {
    for (int turn = 1; turn <= turns; turn++) {
        Cell r = after(red, turn), b = after(blue, turn);
        if (r == b || (r == after(blue, turn - 1) && b == after(red, turn - 1))) return true;
    }
    return false;
}

int solution(vector<vector<int>> maze) {
    vector<Route> reds, blues;
    for (int row = 0; row < (int)maze.size(); row++)
        for (int column = 0; column < (int)maze[0].size(); column++) {
            if (maze[row][column] == 1) extend(maze, 3, {}, row, column, reds);
            if (maze[row][column] == 2) extend(maze, 4, {}, row, column, blues);
        }
    int best = 0;
    for (const Route &red : reds)
        for (const Route &blue : blues) {
            int turns = (int)max(red.size(), blue.size()) - 1;
            if ((best == 0 || turns < best) && !collide(red, blue, turns)) best = turns;
        }
    return best;
}
