package dev.rafter.chart;

import org.jspecify.annotations.Nullable;

/**
 * Something under the pointer.
 *
 * @param runId the run that a click selects
 * @param x with y and radius, the circle in pixels that marks it
 */
public record Hotspot(Card card, @Nullable String runId, double x, double y, double radius) {}
