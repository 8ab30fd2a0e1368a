package dev.rafter.chart;

/**
 * A point or a line that a user may rename or hide.
 *
 * @param key what its {@link dev.rafter.model.Retouch} is kept under
 * @param name its own, whatever the user has called it
 * @param point false for a roof, a curve or a divider
 */
public record Part(String key, String name, boolean point, boolean hidden) {}
