// valet, by Dijkstra's algorithm over the moments when the hole is beside the wanted car.
// A state is the car's cell and the hole's side of it. From there the car can slide into the hole,
// or the hole can take a detour round the car to another side, which a small search measures.
// Cost: 4N states for N cells, each with three searches of O(N) that mostly end early. Memory is O(N).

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

// The fewest moves that take the hole to `goal` while the car stands still, or -1 if none do.
int walk(int car, int hole, int goal) {
    vector<int> distance(CELLS, -1);
    queue<int> cells;
    distance[hole] = 0;
    cells.push(hole);
    while (!cells.empty() && distance[goal] < 0) {
        int cell = cells.front();
        cells.pop();
        for (int step = 0; step < 4; step++) {
            int next = cell + STEPS[step];
            if (!is_open[next] || next == car || distance[next] >= 0) continue;
            distance[next] = distance[cell] + 1;
            cells.push(next);
        }
    }
    return distance[goal];
}

// Offers each side of the car that the hole can reach as a state.
void offer_sides(int car, int hole, int moves) {
    for (int side = 0; side < 4; side++) {
        int goal = car + STEPS[side], state = 4 * car + side;
        if (!is_open[goal] || is_done[state]) continue;
        int length = walk(car, hole, goal);
        if (length >= 0) pending.push(Entry(moves + length, state));
    }
}

// Returns -1 if the car can't get out.
int fewest_moves(int start) {
    offer_sides(start, EXIT, 0);
    while (!pending.empty()) {
        int moves = pending.top().first, state = pending.top().second;
        pending.pop();
        if (is_done[state]) continue;
        is_done[state] = true;
        int car = state / 4, side = state % 4, hole = car + STEPS[side];
        if (car == EXIT) return moves;
        pending.push(Entry(moves + 1, 4 * hole + (side + 2) % 4));
        offer_sides(car, hole, moves);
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
