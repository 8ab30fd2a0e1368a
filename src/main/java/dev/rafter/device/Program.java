package dev.rafter.device;

import dev.rafter.model.Precision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One build of a {@code .cu} source.
 *
 * @param source its place in the jar, such as {@code gpu/matmul/naive.cu}
 * @param precision what the type {@code real} stands for
 * @param constants macros, for sizes that the compiler must know
 * @param own the text of a user's file, of which {@code source} is then the name. It has no comments and no host code.
 */
public record Program(
        String source,
        Precision precision,
        Map<String, Integer> constants,
        @Nullable String own) {
    /** Is put after a user's name that a prelude or a language has taken, and left out of the compiler's messages. */
    public static final String RENAMED = "_rafter";

    /** The number of the first line before a user's text, so that an error there is not taken for one of the user's. */
    static final int PRELUDE_LINE = 1_000_000;

    public Program {
        constants = Collections.unmodifiableMap(new TreeMap<>(constants));
    }

    public Program(String source, Precision precision, Map<String, Integer> constants) {
        this(source, precision, constants, null);
    }

    public Program(String source, Precision precision) {
        this(source, precision, Map.of());
    }

    public String text() {
        return own != null ? own : Resources.text(source);
    }

    /** What to throw when it does not compile. Only a user's source can be at fault itself. */
    RuntimeException failure(String log) {
        return own != null ? new CompileErrors(log) : BuildLog.problem(source, log);
    }

    /** The options that make this build, for either compiler. */
    List<String> macros() {
        var macros = new ArrayList<>(List.of("-DREAL_BYTES=" + precision.bytes()));
        constants.forEach((name, value) -> macros.add("-D" + name + "=" + value));
        return macros;
    }
}
