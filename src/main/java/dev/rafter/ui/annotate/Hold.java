package dev.rafter.ui.annotate;

import java.awt.geom.Point2D;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A drag that is under way.
 *
 * @param from the pixel that it was taken by, and {@code at} where that is now
 * @param move null until it has gone far enough to be told from a click
 */
record Hold(
        Subject subject,
        Drag drag,
        Point2D from,
        Point2D at,
        @Nullable Move move) {
    /** In pixels. A hand moves about this much while it clicks. */
    private static final double SHAKE = 3;

    static Hold of(Subject subject, Drag drag, Point2D from) {
        return new Hold(subject, drag, from, from, null);
    }

    /** For what is made by the press alone. */
    Hold begun() {
        return new Hold(subject, drag, from, at, drag.by(0, 0));
    }

    Hold to(Point2D pixel) {
        return move == null && pixel.distance(from) <= SHAKE
                ? this
                : new Hold(subject, drag, from, pixel, drag.by(pixel.getX() - from.getX(), pixel.getY() - from.getY()));
    }

    Optional<Move> moved() {
        return Optional.ofNullable(move);
    }
}
