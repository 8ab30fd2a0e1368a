package dev.rafter.model;

import org.jspecify.annotations.Nullable;

/**
 * A place on a chart, in the base units of its axes: operations a byte and operations a second on a roofline.
 *
 * @param run the run whose dot it follows, from one level to another. The place then counts only where that has no dot
 */
public record Anchor(double x, double y, @Nullable String run) {
    public static Anchor at(double x, double y) {
        return new Anchor(x, y, null);
    }
}
