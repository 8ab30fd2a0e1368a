package dev.rafter.model;

import java.util.List;

/**
 * What a sweep stands for in a {@link Contest}.
 *
 * @param comparison what the sweeps of one comparison share: the instant at which it began
 * @param absent what that comparison had to leave out. Each of its sweeps has the list, so that any can be removed
 */
public record Entrant(String comparison, Model model, Code code, List<Absence> absent) {
    public Entrant {
        absent = List.copyOf(absent);
    }

    /** A way of programming. */
    public enum Model {
        JAVA,
        JAVA_THREADS,
        C_SERIAL,
        OPENMP,
        OPENACC,
        OPENACC_DATA,
        CUDA,
        OPENCL
    }

    /** Only like code says anything of its model. */
    public enum Code {
        /** One algorithm, in FP64. */
        LIKE,
        /** A device's first step, for a kernel that has no algorithm in every model. */
        FIRST,
        /** A device's best step. */
        TUNED
    }

    /** Both are in words, in the language in which it was measured. */
    public record Absence(String what, String reason) {}

    public Entrant lacking(List<Absence> others) {
        return new Entrant(comparison, model, code, others);
    }
}
