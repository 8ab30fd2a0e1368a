package dev.rafter.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A cause of lost time. It is stored as an id and numbers, and worded when it is shown.
 *
 * @param gainUpTo the run's time divided by its bound with only this cause removed
 * @param line the line of the step's source that is most to blame
 * @param level the memory level where the evidence was found
 * @param subject the array or variable concerned
 * @param figures the evidence, by names that belong to the id
 */
public record Finding(
        String id,
        double gainUpTo,
        @Nullable Integer line,
        @Nullable Level level,
        @Nullable String subject,
        Map<String, Double> figures) {
    public static final String AT_ROOF = "at-roof";
    public static final String UNEXPLAINED = "unexplained";
    public static final String IDLE_CORES = "idle-cores";

    public Finding {
        figures = Frozen.sorted(figures);
    }

    /** Whether it names something to change. The others only say where the run stands. */
    public boolean actionable() {
        return !id.equals(AT_ROOF) && !id.equals(UNEXPLAINED);
    }
}
