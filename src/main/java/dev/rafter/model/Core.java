package dev.rafter.model;

/**
 * What was measured of one core beside its roofs.
 *
 * @param clockHertz the clock under load, from a chain of one-cycle integer operations
 * @param addLatencySeconds how long a floating-point add waits for the one before it
 */
public record Core(double clockHertz, double addLatencySeconds) {}
