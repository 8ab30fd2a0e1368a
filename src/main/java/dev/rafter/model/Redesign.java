package dev.rafter.model;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a step answers when it changes the work itself. Findings hold a run against the work that it does, so none of
 * them can call for such a step, or bound its gain.
 */
public enum Redesign {
    /** The same answer from fewer operations. */
    ALGORITHM("another-algorithm"),
    /** The same operations in fewer launches, each of which has to read and write the data. */
    FUSION("fewer-passes");

    private final String id;

    Redesign(String id) {
        this.id = id;
    }

    /** As a step's or a run's {@code answers} has it. */
    public String id() {
        return id;
    }

    public static Optional<Redesign> of(@Nullable String answers) {
        return Arrays.stream(values()).filter(each -> each.id.equals(answers)).findFirst();
    }
}
