package dev.rafter.lab;

import java.time.Duration;

/**
 * How long the lab spends on things.
 *
 * @param timeout after which a worker is taken to hang
 * @param roofPasses 1 for the usual number of passes over the roofs
 */
public record Effort(Duration timeout, double timingSeconds, double countingSeconds, double roofPasses) {
    public static final Effort STANDARD = new Effort(Duration.ofMinutes(5), 1, 2, 1);

    /** Real measurements, but brief and therefore rough. */
    public static final Effort BRIEF = new Effort(Duration.ofMinutes(2), 0.1, 0.5, 0.1);

    public Effort withTimeout(Duration newTimeout) {
        return new Effort(newTimeout, timingSeconds, countingSeconds, roofPasses);
    }
}
