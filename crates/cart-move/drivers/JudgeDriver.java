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

/**
 * Calls `solution` on the maze in JUDGE_ARGUMENTS, such as "14 00 23", and writes what it returns
 * to the file named.
 */
public final class JudgeDriver {
    public static void main(String[] arguments) throws Throwable {
        String[] rows = System.getenv("JUDGE_ARGUMENTS").split(" ");
        int[][] maze = new int[rows.length][rows[0].length()];
        for (int row = 0; row < maze.length; row++)
            for (int at = 0; at < maze[row].length; at++) maze[row][at] = rows[row].charAt(at) - '0';
        Method solution = findSolution();
        solution.setAccessible(true);
        Object value;
        try {
            boolean isStatic = Modifier.isStatic(solution.getModifiers());
            Object owner = isStatic ? null : instanceOf(solution.getDeclaringClass());
            value = solution.invoke(owner, (Object) maze);
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
        try (PrintWriter result = new PrintWriter(arguments[0], "UTF-8")) {
            result.println(value instanceof Number ? value : "\"" + value + "\"");
        }
        if (value instanceof Number) return;
        try (PrintWriter reason = new PrintWriter(arguments[0] + ".reason", "UTF-8")) {
            String what = value == null ? "null" : "a " + value.getClass().getSimpleName().toLowerCase();
            reason.print(what + " was returned, where an integer is wanted");
        }
    }

    /** An inner class that is not static needs an instance of the class around it. */
    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = type.getDeclaringClass();
        boolean needsOuter = outer != null && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = needsOuter ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return needsOuter ? constructor.newInstance(instanceOf(outer)) : constructor.newInstance();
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
}
