package dev.rafter.ui.annotate;

import java.awt.geom.Point2D;

/** An end of an arrow, a corner of a region, or the place that a note points to. */
record Handle(Point2D at, Drag drag) {
    /** In pixels: a little more than is drawn. */
    static final double REACH = 8;
}
