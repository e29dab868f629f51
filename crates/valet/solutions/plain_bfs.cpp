// valet, by breadth-first search over pairs of cells: the wanted car's and the hole's.
// The other cars are all alike, so a move takes the hole to an open cell beside it. If the wanted
// car is there, the two swap.
// Cost: O(N^2) time and N^2 bits, for N cells. At 50x50 that is 6.25 million pairs.

#include <bitset>
#include <fstream>
#include <queue>
#include <utility>
using namespace std;

// Cells are numbered row by row, inside a frame of pillars.
const int WIDTH = 52, CELLS = WIDTH * WIDTH, EXIT = WIDTH + 1;
const int STEPS[4] = {1, WIDTH, -1, -WIDTH};

bool is_open[CELLS];
bitset<CELLS> seen[CELLS];

// Returns -1 if the car can't get out.
int fewest_moves(int start) {
    queue<pair<int, int> > pending;
    pending.push(make_pair(start, EXIT));
    seen[start][EXIT] = true;
    for (int moves = 0; !pending.empty(); moves++)
        for (int left = pending.size(); left > 0; left--) {
            int car = pending.front().first, hole = pending.front().second;
            pending.pop();
            if (car == EXIT) return moves;
            for (int side = 0; side < 4; side++) {
                int next_hole = hole + STEPS[side];
                int next_car = next_hole == car ? hole : car;
                if (!is_open[next_hole] || seen[next_car][next_hole]) continue;
                seen[next_car][next_hole] = true;
                pending.push(make_pair(next_car, next_hole));
            }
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
