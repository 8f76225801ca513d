// For java-support.js. Compiles and runs the program in each numbered folder, and writes what it printed and how it ended.
import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import javax.tools.*;

class Batch {
    /** LeetCode adds these to a class that has no imports. They stand on its first line, which keeps the others' numbers. */
    static final String IMPORTS = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.io.*; ";
    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);

    static String run(Path folder) throws Exception {
        String typed = Files.readString(folder.resolve("source"));
        String source = Pattern.compile("(?m)^(import|package) ").matcher(typed).find() ? typed : IMPORTS + typed;
        JavaFileObject file = new SimpleJavaFileObject(URI.create("string:///Program.java"), JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean isLenient) { return source; }
            public boolean isNameCompatible(String name, Kind kind) { return true; }
        };
        DiagnosticCollector<JavaFileObject> faults = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-XDstringConcat=inline", "-d", folder.toString());
        COMPILER.getTask(null, FILES, faults, options, null, List.of(file)).call();
        for (var fault : faults.getDiagnostics()) {
            if (fault.getKind() == Diagnostic.Kind.ERROR) return "unreadable " + fault.getLineNumber() + " " + fault.getMessage(Locale.ROOT);
        }
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
        for (Path compiled : Files.walk(folder).filter(it -> it.toString().endsWith(".class")).toList()) {
            String name = folder.relativize(compiled).toString().replace(".class", "").replace(File.separatorChar, '.');
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (!method.toString().contains(".main(java.lang.String[])")) continue;
                method.setAccessible(true);
                try {
                    method.invoke(null, (Object) new String[0]);
                } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
                    Throwable thrown = wrapped.getCause();
                    var frames = Arrays.stream(thrown.getStackTrace()).filter(it -> "Program.java".equals(it.getFileName()));
                    return "crashed " + frames.findFirst().get().getLineNumber() + " " + thrown;
                }
            }
        }
        return "finished 0";
    }

    public static void main(String[] args) throws Exception {
        System.out.print(Runtime.version().feature());
        for (int at = 0; at < Integer.parseInt(args[1]); at++) {
            Path folder = Path.of(args[0], "" + at);
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setIn(Files.newInputStream(folder.resolve("stdin")));
            System.setOut(new PrintStream(printed, false, "UTF-8"));
            Files.writeString(folder.resolve("end"), run(folder));
            Files.write(folder.resolve("printed"), printed.toByteArray());
        }
    }
}
