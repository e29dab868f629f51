// mul-tong, by depth-first search over the three jugs' levels.
// No water is lost, so the first and third levels fix the second, and are enough to mark a state.
// Cost: every pour leaves a jug empty or full, so only O(C) states are reached.

import java.util.Scanner;
import java.util.StringJoiner;

class Main {
    static int[] capacity;
    static boolean[][] seen = new boolean[201][201];

    static void visit(int[] levels) {
        if (seen[levels[0]][levels[2]]) return;
        seen[levels[0]][levels[2]] = true;
        for (int from = 0; from < 3; from++)
            for (int to = 0; to < 3; to++) {
                if (from == to) continue;
                int litres = Math.min(levels[from], capacity[to] - levels[to]);
                int[] next = levels.clone();
                next[from] -= litres;
                next[to] += litres;
                visit(next);
            }
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        capacity = new int[] {input.nextInt(), input.nextInt(), input.nextInt()};
        visit(new int[] {0, 0, capacity[2]});
        StringJoiner amounts = new StringJoiner(" ");
        for (int amount = 0; amount <= capacity[2]; amount++)
            if (seen[0][amount]) amounts.add(Integer.toString(amount));
        System.out.println(amounts);
    }
}
