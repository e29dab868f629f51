import java.io.PrintWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Calls `solution` on the maze on stdin, and writes what it returns to the file named. */
public final class JudgeDriver {
    public static void main(String[] arguments) throws Throwable {
        int[][] maze = readMaze();
        Method solution = findSolution();
        solution.setAccessible(true);
        Object value;
        try {
            Object owner = null;
            if (!Modifier.isStatic(solution.getModifiers())) {
                Constructor<?> constructor = solution.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                owner = constructor.newInstance();
            }
            value = solution.invoke(owner, (Object) maze);
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
        try (PrintWriter result = new PrintWriter(arguments[0], "UTF-8")) {
            result.println(value instanceof Number ? value : "\"" + value + "\"");
        }
    }

    /** The class may have any name. Where several have the method, Programmers calls Solution's. */
    private static Method findSolution() throws Exception {
        List<Method> found = new ArrayList<>();
        try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (!entry.getName().endsWith(".class")) continue;
                String name = entry.getName().substring(0, entry.getName().length() - 6).replace('/', '.');
                Class<?> type = Class.forName(name, false, JudgeDriver.class.getClassLoader());
                for (Method method : type.getDeclaredMethods()) {
                    Class<?>[] takes = method.getParameterTypes();
                    if (!method.getName().equals("solution") || takes.length != 1 || takes[0] != int[][].class) continue;
                    if (type.getSimpleName().equals("Solution")) return method;
                    found.add(method);
                }
            }
        }
        if (found.size() != 1) {
            System.err.println("expected one method solution(int[][] maze), found " + found);
            System.exit(1);
        }
        return found.get(0);
    }

    private static int[][] readMaze() throws Exception {
        StringBuilder read = new StringBuilder();
        // Dropping zero bytes turns UTF-16 into ASCII.
        for (int c; (c = System.in.read()) >= 0; ) if (c > 0) read.append((char) c);
        boolean isNested = read.indexOf("[") >= 0 || read.indexOf("{") >= 0;
        List<int[]> rows = new ArrayList<>();
        int marks = 0;
        for (String line : read.toString().split(isNested ? "[\\]}]" : "[\r\n]")) {
            String[] words = line.replaceAll("[^0-9]+", " ").trim().split(" ");
            if (words[0].isEmpty()) continue;
            int[] row = new int[words.length];
            for (int at = 0; at < row.length; at++) {
                row[at] = Integer.parseInt(words[at]);
                if (row[at] >= 1 && row[at] <= 4) marks++;
            }
            rows.add(row);
        }
        // A first line `n m` looks like two marks too many.
        if (marks > 4) rows.remove(0);
        return rows.toArray(new int[0][]);
    }
}
