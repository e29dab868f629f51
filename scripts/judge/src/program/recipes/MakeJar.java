import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * `MakeJar JAR CLASS SOLUTION [DRIVER]` compiles into a runnable jar. CLASS is the one that the judge
 * wants, or `-` for any. No class becomes a file on the way, so a class may have any name and any
 * package, whatever the file's name and the locale are.
 */
public final class MakeJar extends ClassLoader {
    /** The exit status for a fault of the source. Java itself ends with 1. */
    private static final int REFUSED = 3;

    private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

    public static void main(String[] arguments) throws Exception {
        MakeJar maker = new MakeJar();
        List<JavaFileObject> sources = new ArrayList<>();
        for (int at = 2; at < arguments.length; at++) sources.add(source(Paths.get(arguments[at])));
        if (!maker.compile(sources)) System.exit(REFUSED);
        String start = arguments[1].equals("-") ? null : maker.classNamed(arguments[1]);
        if (sources.size() > 1) start = Paths.get(arguments[3]).getFileName().toString().replace(".java", "");
        if (start == null) start = maker.mainClass();
        maker.write(Paths.get(arguments[0]), start);
    }

    private static JavaFileObject source(Path path) throws IOException {
        // People name classes in their own script, and U+FFFD may not stand in a name.
        String text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8).replace('\uFFFD', '$');
        return new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return text;
            }

            /** The name in an error. On Windows, that of the URI would be spelled in another way. */
            @Override
            public String getName() {
                return path.toString();
            }

            @Override
            public boolean isNameCompatible(String name, JavaFileObject.Kind kind) {
                return !name.endsWith("-info");
            }
        };
    }

    private boolean compile(List<JavaFileObject> sources) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(compiler.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, absent -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        return compiler.getTask(null, files, null, Arrays.asList("-proc:none", "-nowarn"), null, sources).call();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
        byte[] code = classes.get(name).toByteArray();
        return defineClass(name, code, 0, code.length);
    }

    private String classNamed(String wanted) {
        if (classes.containsKey(wanted)) return wanted;
        if (classes.keySet().stream().anyMatch(name -> name.endsWith("." + wanted))) {
            System.err.println("This judge starts " + wanted + " by its bare name, so remove the package line.");
        } else {
            System.err.println("This judge wants a class named " + wanted + ", outside any other class and any package.");
        }
        System.exit(REFUSED);
        return null;
    }

    /** Where several classes have a `main`, judges run the one named Main, or else the public one. */
    private String mainClass() throws ClassNotFoundException {
        List<String> found = new ArrayList<>();
        List<String> publicOnes = new ArrayList<>();
        for (String name : classes.keySet()) {
            Class<?> type = loadClass(name);
            if (Arrays.stream(type.getDeclaredMethods()).noneMatch(MakeJar::isMain)) continue;
            if (type.getSimpleName().equals("Main")) return name;
            if (Modifier.isPublic(type.getModifiers()) && type.getEnclosingClass() == null) publicOnes.add(name);
            found.add(name);
        }
        if (publicOnes.size() != 1 && found.size() != 1) {
            System.err.println("expected one class with a main method, found " + found);
            System.exit(REFUSED);
        }
        return (publicOnes.size() == 1 ? publicOnes : found).get(0);
    }

    private static boolean isMain(Method method) {
        Class<?>[] takes = method.getParameterTypes();
        return method.getName().equals("main") && (takes.length == 0 || takes[0] == String[].class);
    }

    private void write(Path path, String mainClass) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, mainClass);
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(path), manifest)) {
            for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
                jar.putNextEntry(new JarEntry(entry.getKey().replace('.', '/') + ".class"));
                entry.getValue().writeTo(jar);
            }
        }
    }
}
