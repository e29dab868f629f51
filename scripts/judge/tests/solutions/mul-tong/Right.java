import java.util.Scanner;

public class Right {
    static int[] capacity;
    static boolean[][] seen = new boolean[201][201];

    static void visit(int[] levels) {
        if (seen[levels[0]][levels[2]]) return;
        seen[levels[0]][levels[2]] = true;
        for (int pour = 0; pour < 9; pour++) {
            int from = pour / 3, to = pour % 3, litres = Math.min(levels[from], capacity[to] - levels[to]);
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
        for (int amount = 0; amount <= 200; amount++) if (seen[0][amount]) System.out.print(amount + " ");
    }
}
