package dev.rafter.model;

import java.util.List;

/**
 * How C code is compiled.
 *
 * @param compiler its name and version, such as {@code gcc 12.2.0}
 * @param flags the one that turns the model on, if it needs one, and then those of {@link #FLAGS}
 */
public record Build(Model model, String compiler, List<String> flags) {

    /** The parameter that replaces the flags for optimisation. A compiler's flags can run any program. */
    public static final String FLAGS = "cflags";

    /** Stands before the name of a macro's parameter, where that alone has another meaning. */
    public static final String RENAMED = "my_";

    /** A way of programming in C. */
    public enum Model {
        SERIAL,
        OPENMP,
        OPENACC
    }

    public Build {
        flags = List.copyOf(flags);
    }

    /** The one spelling of {@link #FLAGS}: words with a space between them. */
    public static String spelt(String typed) {
        return typed.replaceAll("[\\h\\v]+", " ").strip();
    }
}
