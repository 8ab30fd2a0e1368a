package dev.rafter.worker.subject;

import dev.rafter.model.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The class files and the source of a built-in step, from Rafter's own class path. */
public final class ClassFiles {

    private ClassFiles() {}

    public static byte[] of(Class<?> type) {
        return read(type, "/" + type.getName().replace('.', '/') + ".class");
    }

    /** With the classes nested in it, by binary name. */
    public static Map<String, byte[]> nest(Class<?> type) {
        var classes = new TreeMap<String, byte[]>();
        for (Class<?> member : type.getNestMembers()) {
            classes.put(member.getName(), of(member));
        }
        return classes;
    }

    public static Source source(Class<?> type) {
        String file = type.getSimpleName() + ".java";
        return new Source(file, new String(read(type, file), StandardCharsets.UTF_8));
    }

    private static byte[] read(Class<?> beside, String name) {
        try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
