package dev.rafter.model;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a user has changed of one point or roof on a chart. Its figures cannot be changed.
 *
 * @param name shown in place of its own; a roof keeps its value and unit
 * @param offset null while its label finds a place for itself
 */
public record Retouch(
        @Nullable String name, boolean hidden, @Nullable Offset offset) {
    public static final Retouch NONE = new Retouch(null, false, null);

    private static final String RUN = "run/";

    /** The key of a run's dot. The chart makes the keys of its other parts. */
    public static String keyOfRun(String runId) {
        return RUN + runId;
    }

    static Optional<String> runOf(String key) {
        return key.startsWith(RUN) ? Optional.of(key.substring(RUN.length())) : Optional.empty();
    }

    public Retouch withName(@Nullable String other) {
        return new Retouch(other, hidden, offset);
    }

    public Retouch withHidden(boolean hide) {
        return new Retouch(name, hide, offset);
    }

    public Retouch withOffset(@Nullable Offset moved) {
        return new Retouch(name, hidden, moved);
    }
}
