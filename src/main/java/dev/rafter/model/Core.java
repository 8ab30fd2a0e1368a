package dev.rafter.model;

import org.jspecify.annotations.Nullable;

/**
 * What was measured of one core beside its roofs.
 *
 * @param clockHertz the clock under load, from a chain of one-cycle integer operations
 * @param addLatencySeconds how long a floating-point add waits for the one before it
 * @param costs measured when a diagnosis first needs them
 */
public record Core(
        double clockHertz,
        double addLatencySeconds,
        @Nullable Costs costs) {
    public Core(double clockHertz, double addLatencySeconds) {
        this(clockHertz, addLatencySeconds, null);
    }
}
