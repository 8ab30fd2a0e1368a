package dev.rafter.model;

import org.jspecify.annotations.Nullable;

/**
 * The user's corrections to the theoretical roofs. A null leaves the derived figure as it is.
 *
 * @param fp64PerCycle operations per cycle and core; FP32 is taken as twice that
 * @param memoryBytesPerSecond the memory's rated bandwidth
 */
public record Rating(
        @Nullable Double clockHertz,
        @Nullable Double fp64PerCycle,
        @Nullable Double memoryBytesPerSecond) {
    public static final Rating NONE = new Rating(null, null, null);
}
