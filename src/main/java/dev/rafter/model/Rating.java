package dev.rafter.model;

import org.jspecify.annotations.Nullable;

/**
 * The user's corrections to the theoretical roofs. A null leaves the derived figure as it is.
 *
 * @param fp64PerCycle operations per cycle and core; FP32 is taken as twice that
 * @param memoryBytesPerSecond the memory's rated bandwidth
 * @param watts the device's rated power, for an upper estimate of {@link Energy} where none is measured
 */
public record Rating(
        @Nullable Double clockHertz,
        @Nullable Double fp64PerCycle,
        @Nullable Double memoryBytesPerSecond,
        @Nullable Double watts) {
    public static final Rating NONE = new Rating(null, null, null);

    /** More than any one device draws, and less than a desktop's figure in milliwatts. */
    public static final double MOST_WATTS = 5000;

    public Rating(@Nullable Double clockHertz, @Nullable Double fp64PerCycle, @Nullable Double memoryBytesPerSecond) {
        this(clockHertz, fp64PerCycle, memoryBytesPerSecond, null);
    }
}
