// valet, by Dijkstra's algorithm over the moments when the hole is beside the wanted car.
// A state is the car's cell and the hole's side of it. From there the car can slide into the hole,
// or the hole can take a detour round the car to another side, which a small search measures.
// Cost: 4N states for N cells, each with a search of O(N) that mostly ends early. Memory is O(N).

#include <fstream>
#include <functional>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

// Cells are numbered row by row, inside a frame of pillars. Opposite sides differ by 2.
const int WIDTH = 52, CELLS = WIDTH * WIDTH, EXIT = WIDTH + 1;
const int STEPS[4] = {1, WIDTH, -1, -WIDTH};

bool is_open[CELLS], is_done[4 * CELLS];
typedef pair<int, int> Entry;  // The moves so far, and the state: 4 * car + side.
priority_queue<Entry, vector<Entry>, greater<Entry> > pending;

// Walks the hole round the car, and offers each side that it reaches as a state.
void walk(int car, int hole, int moves) {
    // Each walk has a mark of its own, so none has to clear the table.
    static int mark, marks[CELLS], distance[CELLS], order[CELLS];
    marks[car] = marks[hole] = ++mark;
    distance[hole] = 0;
    order[0] = hole;
    int head = 0, tail = 1;
    for (int side = 0; side < 4; side++) {
        int goal = car + STEPS[side];
        if (!is_open[goal] || is_done[4 * car + side]) continue;
        for (; marks[goal] != mark && head < tail; head++)
            for (int step = 0; step < 4; step++) {
                int next = order[head] + STEPS[step];
                if (!is_open[next] || marks[next] == mark) continue;
                marks[next] = mark;
                distance[next] = distance[order[head]] + 1;
                order[tail++] = next;
            }
        if (marks[goal] == mark) pending.push(Entry(moves + distance[goal], 4 * car + side));
    }
}

// Returns -1 if the car can't get out.
int fewest_moves(int start) {
    walk(start, EXIT, 0);
    while (!pending.empty()) {
        int moves = pending.top().first, state = pending.top().second;
        pending.pop();
        if (is_done[state]) continue;
        is_done[state] = true;
        int car = state / 4, side = state % 4, hole = car + STEPS[side];
        if (car == EXIT) return moves;
        pending.push(Entry(moves + 1, 4 * hole + (side + 2) % 4));
        walk(car, hole, moves);
    }
    return -1;
}

int main() {
    ifstream in("valet.in");
    ofstream out("valet.out");
    int rows, columns, start = 0;
    in >> rows >> columns;
    for (int row = 1; row <= rows; row++)
        for (int column = 1; column <= columns; column++) {
            char mark;
            in >> mark;
            is_open[row * WIDTH + column] = mark != '#';
            if (mark == 'X') start = row * WIDTH + column;
        }
    int moves = fewest_moves(start);
    if (moves < 0) out << "imposibil\n";
    else out << moves << '\n';
}
