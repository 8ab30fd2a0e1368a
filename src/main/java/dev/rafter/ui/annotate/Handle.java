package dev.rafter.ui.annotate;

import java.awt.geom.Point2D;

/**
 * An end of an arrow, a corner of a region, or the place that a note points to.
 *
 * @param tied whether it is on a run's dot, and goes where that goes
 */
record Handle(Point2D at, boolean tied, Drag drag) {
    /** In pixels: the radius of the ring round such a dot. */
    static final double RING = 15;

    /** In pixels: a little more than is drawn. */
    private static final double REACH = 8;

    boolean reaches(Point2D pixel) {
        return at.distance(pixel) <= (tied ? RING + 1 : REACH);
    }
}
