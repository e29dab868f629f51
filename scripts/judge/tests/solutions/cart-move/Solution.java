class Solution {
    // Cells are numbered in rows of 5, and those outside the maze count as already visited.
    private final int[] marks = new int[6];
    private int best = 99;

    public int solution(int[][] maze) {
        int closed = -1;
        for (int row = 0; row < maze.length; row++)
            for (int column = 0; column < maze[0].length; column++) {
                marks[maze[row][column]] = row * 5 + column;
                if (maze[row][column] != 5) closed &= ~(1 << (row * 5 + column));
            }
        explore(marks[1], marks[2], closed, closed, 0);
        return best % 99;
    }

    private static int[] options(int at, int goal, int trail) {
        if (at == goal) return new int[] {at};
        return java.util.stream.IntStream.of(at + 1, at - 1, at + 5, at - 5).filter(to -> (trail >> to & 1) == 0).toArray();
    }

    private void explore(int red, int blue, int reds, int blues, int turns) {
        if (red == marks[3] && blue == marks[4]) best = Math.min(best, turns);
        if (turns >= best) return;
        for (int r : options(red, marks[3], reds))
            for (int b : options(blue, marks[4], blues))
                if (r != b && (r != blue || b != red)) explore(r, b, reds | 1 << red, blues | 1 << blue, turns + 1);
    }
}
