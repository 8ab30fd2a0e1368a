package dev.rafter.explain;

import dev.rafter.model.Build;
import dev.rafter.model.Run;
import java.util.Optional;

/** How C code was compiled, in words. */
public final class Builds {
    private Builds() {}

    /** Such as "gcc 12.2.0 -fopenmp -O3". */
    public static String name(Build build) {
        return build.compiler() + " " + String.join(" ", build.flags());
    }

    /** Empty unless the run is of C code. */
    public static Optional<Fact> fact(Run run) {
        return Optional.ofNullable(run.build()).map(build -> Fact.of("ccode.compiler", name(build)));
    }
}
