package dev.rafter.worker.own;

import dev.rafter.api.Setup;
import dev.rafter.model.Inspection;
import dev.rafter.model.Source;
import dev.rafter.text.Problem;
import dev.rafter.worker.subject.KernelLoader;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which of a source's classes is the kernel, and how it says what is to be timed. */
record Shape(Inspection.Form form, Class<?> type) {
    /** Loads the classes without initialising them. Throws a {@link Problem} that says what to write instead. */
    static Shape of(Source source, Map<String, byte[]> classFiles) {
        List<Class<?>> named = load(classFiles).stream()
                .filter(type -> !type.isSynthetic() && !type.isAnonymousClass() && !type.isLocalClass())
                .sorted(Comparator.comparingInt(type -> line(source, type)))
                .toList();
        List<Class<?>> top =
                named.stream().filter(type -> !type.isMemberClass()).toList();
        List<Class<?>> open = top.stream()
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .toList();
        List<Class<?>> namesake = top.stream()
                .filter(type -> type.getSimpleName().equals(Compilation.className(source)))
                .toList();
        for (List<Class<?>> rank : List.of(open, namesake, top, named)) {
            List<Shape> found = rank.stream().flatMap(type -> of(type).stream()).toList();
            // The Runnables beside a main are the tasks that it hands to threads.
            List<Shape> mains =
                    found.stream().filter(shape -> main(shape.type).isPresent()).toList();
            List<Shape> candidates = mains.isEmpty() ? found : mains;
            if (candidates.size() > 1) {
                Class<?> second = candidates.get(1).type;
                throw Problem.badInput(
                                "own.shape.two", candidates.getFirst().type.getSimpleName(), second.getSimpleName())
                        .at(line(source, second));
            }
            if (!candidates.isEmpty()) {
                return candidates.getFirst();
            }
            // A public Runnable is meant to be the kernel, so a helper must not be timed in its place.
            if (rank.stream().anyMatch(type -> Runnable.class.isAssignableFrom(type) && concrete(type))
                    && top.stream().allMatch(type -> main(type).isEmpty())) {
                throw fault(source, rank);
            }
        }
        throw fault(source, Stream.concat(open.stream(), named.stream()).toList());
    }

    /** The one that takes a {@link Setup}, or else the one that takes nothing. */
    static Optional<Constructor<?>> constructor(Class<?> type) {
        return Arrays.stream(type.getDeclaredConstructors())
                .filter(each -> each.getParameterCount() == 0
                        || List.of(each.getParameterTypes()).equals(List.of(Setup.class)))
                .max(Comparator.comparingInt(Constructor::getParameterCount));
    }

    /** The method that the {@code java} launcher would choose. */
    static Optional<Method> main(Class<?> type) {
        return methods(type, "main")
                .filter(method -> method.getReturnType() == void.class && !Modifier.isPrivate(method.getModifiers()))
                .filter(method -> method.getParameterCount() == 0
                        || List.of(method.getParameterTypes()).equals(List.of(String[].class)))
                .max(Comparator.comparingInt(Method::getParameterCount));
    }

    /** Declared or inherited, whatever their access, the most specific first. */
    static Stream<Method> methods(Class<?> type, String name) {
        return Stream.concat(
                        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                                .flatMap(each -> Arrays.stream(each.getDeclaredMethods())),
                        Arrays.stream(type.getMethods()))
                .filter(method -> method.getName().equals(name) && !method.isBridge());
    }

    private static Optional<Shape> of(Class<?> type) {
        boolean constructible = concrete(type) && constructor(type).isPresent();
        if (constructible
                && Runnable.class.isAssignableFrom(type)
                && !(Thread.class.isAssignableFrom(type) && main(type).isPresent())) {
            return Optional.of(new Shape(Inspection.Form.RUNNABLE, type));
        }
        return main(type)
                .filter(main -> constructible || Modifier.isStatic(main.getModifiers()))
                .map(_ -> new Shape(Inspection.Form.MAIN, type));
    }

    private static boolean concrete(Class<?> type) {
        return !Modifier.isAbstract(type.getModifiers());
    }

    private static Problem fault(Source source, List<Class<?>> classes) {
        if (classes.isEmpty()) {
            return Problem.badInput("own.shape.empty").at(1);
        }
        Class<?> type = classes.stream()
                .filter(each ->
                        Runnable.class.isAssignableFrom(each) || main(each).isPresent())
                .min(Comparator.comparing(each -> !concrete(each)))
                .orElse(classes.getFirst());
        String fault;
        if (Runnable.class.isAssignableFrom(type) || main(type).isPresent()) {
            boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
            fault = !concrete(type) ? "abstract" : inner ? "inner" : "constructor";
        } else if (methods(type, "main").findAny().isPresent()) {
            fault = "bad-main";
        } else {
            fault = methods(type, "run").findAny().isPresent() ? "not-runnable" : "neither";
        }
        return Problem.badInput("own.shape." + fault, type.getSimpleName()).at(line(source, type));
    }

    private static List<Class<?>> load(Map<String, byte[]> classFiles) {
        var loader = new KernelLoader(classFiles);
        var classes = new ArrayList<Class<?>>();
        for (String name : classFiles.keySet()) {
            try {
                classes.add(loader.loadClass(name));
            } catch (ClassNotFoundException | SecurityException | LinkageError e) {
                throw Problem.badInput("own.shape.not-loadable", name, String.valueOf(e.getMessage()))
                        .at(1);
            }
        }
        return classes;
    }

    /** A class file has lines for its code, but none for its declaration. A compact source file starts at 1. */
    private static int line(Source source, Class<?> type) {
        Pattern declaration = Pattern.compile(
                "^[^/*]*\\b(class|record|enum|interface)\\s+" + Pattern.quote(type.getSimpleName()) + "\\b");
        List<String> lines = source.text().lines().toList();
        return 1
                + IntStream.range(0, lines.size())
                        .filter(index -> declaration.matcher(lines.get(index)).find())
                        .findFirst()
                        .orElse(0);
    }
}
