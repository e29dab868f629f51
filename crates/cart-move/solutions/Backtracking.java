// cart-move, by backtracking: a depth-first search that moves both carts, turn by turn.
// It keeps each cart's trail as a set of bits, and drops a branch that can't beat the best so far.
// Cost: exponential in the cells. It is slowest on an open maze with no answer, as nothing is dropped.

import java.util.ArrayList;
import java.util.List;

class Solution {
    // Cells are numbered in rows of 5, so that a step off the side leads to no cell of the maze.
    static final int WIDTH = 5, RED_START = 1, BLUE_START = 2, RED_GOAL = 3, BLUE_GOAL = 4, WALL = 5;
    static final int NONE = Integer.MAX_VALUE;

    final int[] place = new int[6];
    int best;

    public int solution(int[][] maze) {
        int closed = ~0;
        for (int row = 0; row < maze.length; row++)
            for (int column = 0; column < maze[0].length; column++) {
                int cell = row * WIDTH + column;
                place[maze[row][column]] = cell;
                if (maze[row][column] != WALL) closed &= ~(1 << cell);
            }
        best = NONE;
        explore(place[RED_START], place[BLUE_START], closed, closed, 0);
        return best == NONE ? 0 : best;
    }

    // `closed` holds the cart's trail, the walls, and everything outside the maze.
    static List<Integer> options(int at, int goal, int closed) {
        List<Integer> cells = new ArrayList<>();
        if (at == goal) cells.add(at);
        else
            for (int to : new int[] {at + 1, at - 1, at + WIDTH, at - WIDTH})
                if (to >= 0 && (closed >> to & 1) == 0) cells.add(to);
        return cells;
    }

    void explore(int red, int blue, int redClosed, int blueClosed, int turns) {
        if (red == place[RED_GOAL] && blue == place[BLUE_GOAL]) best = Math.min(best, turns);
        if (turns >= best) return;
        for (int r : options(red, place[RED_GOAL], redClosed))
            for (int b : options(blue, place[BLUE_GOAL], blueClosed))
                if (r != b && !(r == blue && b == red))
                    explore(r, b, redClosed | 1 << red, blueClosed | 1 << blue, turns + 1);
    }
}
