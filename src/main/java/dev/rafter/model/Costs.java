package dev.rafter.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What things other than adds and streams cost one core. They are lower ceilings, used only by findings.
 *
 * @param functions by the name of the method of {@code Math}, or {@code divide}, {@code remainder}, {@code divide32},
 *     {@code sqrt32}, {@code int-divide} or {@code long-divide}
 * @param latencySeconds a load from each level, when its address comes from the load before
 * @param gatherSeconds a load from a random place in each level, when many can be under way at once
 * @param allocationSeconds a small object that dies young
 * @param allocationBytesPerSecond large arrays that die young, with their zeroing
 * @param contendedStoreSeconds a store to a line that another core keeps storing to; null on one core
 * @param mispredictionSeconds a branch that goes the unexpected way
 */
public record Costs(
        Map<String, Function> functions,
        Map<Level, Double> latencySeconds,
        Map<Level, Double> gatherSeconds,
        double allocationSeconds,
        double allocationBytesPerSecond,
        @Nullable Double contendedStoreSeconds,
        double mispredictionSeconds) {
    public Costs {
        functions = Frozen.sorted(functions);
        latencySeconds = Frozen.sorted(latencySeconds);
        gatherSeconds = Frozen.sorted(gatherSeconds);
    }

    /**
     * The time of one evaluation.
     *
     * @param scalarSeconds among many independent ones, made one at a time
     * @param vectorSeconds for each lane, when the JIT's auto-vectoriser can make them; null when it cannot
     * @param latencySeconds when each needs the result of the one before
     */
    public record Function(double scalarSeconds, @Nullable Double vectorSeconds, double latencySeconds) {}
}
