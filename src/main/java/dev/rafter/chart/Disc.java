package dev.rafter.chart;

import java.awt.geom.Point2D;

/**
 * A round patch that labels keep off.
 *
 * @param nameable whether a label beside it would be taken for its name
 */
record Disc(Point2D centre, double reach, boolean nameable) {
    double gap(Box box) {
        return box.distance(centre) - reach;
    }

    double gap(Disc other) {
        return centre.distance(other.centre) - reach - other.reach;
    }
}
