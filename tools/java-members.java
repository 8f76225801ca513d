// For tools/java-absent.js. Prints a line for each argument: the public classes of a package, or the public members of a
// class. A last line has the packages under `java`.
import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

class Members {
    static String written(String name, Executable method) {
        String types = Stream.of(method.getParameterTypes()).map(Class::getSimpleName).collect(Collectors.joining(","));
        return name + "(" + (method.isVarArgs() ? types.replaceAll("\\[]$", "...") : types) + ")";
    }

    public static void main(String[] names) throws Exception {
        for (String name : names) {
            List<String> found = new ArrayList<>();
            Path folder = Path.of(URI.create("jrt:/java.base/" + name.replace('.', '/')));
            if (Files.isDirectory(folder)) {
                for (Path file : Files.list(folder).toList()) {
                    String simple = file.getFileName().toString().replace(".class", "");
                    if (!simple.matches("[A-Z]\\w*")) continue;
                    if (Modifier.isPublic(Class.forName(name + "." + simple, false, null).getModifiers())) found.add(simple);
                }
            } else {
                Class<?> own = Class.forName(name);
                for (Method method : own.getMethods()) found.add(written(method.getName(), method));
                for (Constructor<?> made : own.getConstructors()) found.add(written("constructor", made));
                for (Field field : own.getFields()) found.add(field.getName());
                for (Class<?> member : own.getClasses()) found.add(member.getSimpleName());
                // A subclass may call `super.clone()`.
                if (own == Object.class) found.add("clone()");
            }
            System.out.println(String.join(" ", found));
        }
        var packages = ModuleLayer.boot().modules().stream().flatMap(module -> module.getPackages().stream());
        System.out.println(packages.filter(name -> name.startsWith("java.")).sorted().collect(Collectors.joining(" ")));
    }
}
