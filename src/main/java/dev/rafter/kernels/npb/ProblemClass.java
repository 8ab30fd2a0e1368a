package dev.rafter.kernels.npb;

import java.util.Map;
import java.util.Objects;

/** The standard sizes, from the smallest. */
public enum ProblemClass {
    S,
    W,
    A,
    B,
    C;

    public static final String PARAMETER = "class";

    public static ProblemClass of(Map<String, String> params) {
        return valueOf(Objects.requireNonNull(params.get(PARAMETER), PARAMETER));
    }
}
