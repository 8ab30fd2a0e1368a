package dev.rafter.model;

/**
 * What can be said of one compiled GPU kernel's threads per block without timing it.
 *
 * @param blocks those that it can be launched with
 * @param occupancy the size that keeps most threads at work at a time
 */
public record BlockLimits(String phase, Blocks blocks, int occupancy) {}
