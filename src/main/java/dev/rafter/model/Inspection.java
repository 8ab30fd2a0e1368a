package dev.rafter.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What compiling a user's source showed. None of it has run. It is never stored in a study.
 *
 * @param form null when there are errors
 * @param type the binary name of the class that is the kernel, or the name of the {@code __global__} function
 * @param methods for a class with a {@code main}, the names of the methods that could be timed in its place
 * @param threaded whether it uses a team, a parallel stream, a pool or threads of its own
 * @param blocks null on the CPU
 * @param classes the class files by binary name, in Base64, so that later workers need no compiler
 */
public record Inspection(
        Source source,
        List<Diagnostic> diagnostics,
        @Nullable Form form,
        String type,
        List<String> methods,
        List<KernelInfo.Parameter> parameters,
        boolean threaded,
        @Nullable Blocks blocks,
        Map<String, String> classes,
        List<KernelInfo.Choice> choices) {
    public Inspection {
        diagnostics = List.copyOf(diagnostics);
        methods = List.copyOf(methods);
        parameters = List.copyOf(parameters);
        classes = Frozen.sorted(classes);
        choices = List.copyOf(choices);
    }

    /** Of a source that leaves nothing to choose by name. */
    public Inspection(
            Source source,
            List<Diagnostic> diagnostics,
            @Nullable Form form,
            String type,
            List<String> methods,
            List<KernelInfo.Parameter> parameters,
            boolean threaded,
            @Nullable Blocks blocks,
            Map<String, String> classes) {
        this(source, diagnostics, form, type, methods, parameters, threaded, blocks, classes, List.of());
    }

    /** How a source says what is to be timed. */
    public enum Form {
        /** A {@code Runnable}, or a {@code Step}. */
        RUNNABLE,
        MAIN,
        CUDA,
        C
    }

    /**
     * A remark of the compiler's, or of Rafter's on the kernel's shape.
     *
     * @param line from 1; 0 when it is about the whole file
     * @param column from 1, in characters; 0 when it is about the whole line
     * @param length of the text meant, in characters; 0 when unknown
     */
    public record Diagnostic(boolean error, int line, int column, int length, String message) {}

    public static Inspection failed(Source source, List<Diagnostic> diagnostics) {
        return new Inspection(source, diagnostics, null, "", List.of(), List.of(), false, null, Map.of());
    }

    public List<Diagnostic> errors() {
        return diagnostics.stream().filter(Diagnostic::error).toList();
    }
}
