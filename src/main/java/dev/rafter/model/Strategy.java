package dev.rafter.model;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A way to choose each GPU kernel's threads per block. Its id can be the value of the parameter {@code block}. */
public enum Strategy {
    /** One warp. */
    WARP,
    /** The most that the device and the compiled kernel allow. */
    LARGEST,
    /** The size that keeps most threads at work at a time. */
    OCCUPANCY,
    /** The size that was measured to be fastest. */
    TUNED;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<Strategy> named(@Nullable String id) {
        return Arrays.stream(values())
                .filter(strategy -> strategy.id().equals(id))
                .findFirst();
    }

    /** The one that chose a run's blocks, if any did. */
    public static Optional<Strategy> of(Run run) {
        return named(run.params().get(Launch.BLOCK));
    }
}
