#include <algorithm>
#include <vector>
using namespace std;

// Cells are numbered in rows of 5. It lists each cart's ways alone, and tries every pair.
using Way = vector<int>;

static void extend(const vector<vector<int>> &maze, int goal, Way way, vector<Way> &ways) {
    int at = way.back();
    if (at < 0 || at / 5 >= (int)maze.size() || at % 5 >= (int)maze[0].size()) return;
    if (maze[at / 5][at % 5] == 5 || count(way.begin(), way.end(), at) > 1) return;
    if (maze[at / 5][at % 5] == goal) return ways.push_back(way);
    way.push_back(0);
    for (int step : {1, -1, 5, -5}) way.back() = at + step, extend(maze, goal, way, ways);
}

int solution(vector<vector<int>> maze) {
    vector<Way> ways[3];
    for (int row = 0; row < (int)maze.size(); row++)
        for (int column = 0; column < (int)maze[0].size(); column++)
            if (int cart = maze[row][column]; cart == 1 || cart == 2) extend(maze, cart + 2, {row * 5 + column}, ways[cart]);
    int best = 0;
    for (const Way &red_way : ways[1])
        for (Way blue : ways[2]) {
            Way red = red_way;
            int turns = max(red.size(), blue.size()) - 1, turn = 1;
            red.resize(turns + 1, red.back()), blue.resize(turns + 1, blue.back());
            while (turn <= turns && red[turn] != blue[turn] && (red[turn] != blue[turn - 1] || blue[turn] != red[turn - 1])) turn++;
            if (turn > turns && (best == 0 || turns < best)) best = turns;
        }
    return best;
}
