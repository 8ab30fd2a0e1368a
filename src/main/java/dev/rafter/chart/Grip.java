package dev.rafter.chart;

import dev.rafter.model.Offset;
import java.awt.Shape;
import java.awt.geom.Point2D;

/**
 * Something on a drawing that can be picked, in the drawing's pixels.
 *
 * @param id an annotation's id or a retouch key, as the kind says; empty for the title
 * @param outline what a click must fall in. That of a line is a narrow band along it
 * @param reference for a note or a label, the place that its offset is counted from; otherwise the point that marks it
 * @param angle of the line that a label belongs to, clockwise in radians; otherwise 0
 */
public record Grip(Kind kind, String id, Shape outline, Point2D reference, double angle) {
    /** From the bottom up: a later kind lies over an earlier one. */
    public enum Kind {
        REGION,
        /** A roof, a curve or a divider. */
        ROOF,
        /** Its line or its label. */
        WHAT_IF_ROOF,
        /** Its shaft or its text. */
        ARROW,
        TITLE,
        ROOF_LABEL,
        DOT_LABEL,
        NOTE,
        DOT,
        GUESS,
        /** The corner of a region, or the end of an arrow, that is its {@code from}. */
        FROM,
        TO,
        /** The place that a note points to. */
        NOTE_ANCHOR;

        /** Whether the id is an annotation's. */
        public boolean annotation() {
            return switch (this) {
                case REGION, WHAT_IF_ROOF, ARROW, NOTE, GUESS, FROM, TO, NOTE_ANCHOR -> true;
                case ROOF, TITLE, ROOF_LABEL, DOT_LABEL, DOT -> false;
            };
        }
    }

    public Point2D middle() {
        return new Point2D.Double(
                outline.getBounds2D().getCenterX(), outline.getBounds2D().getCenterY());
    }

    /**
     * The offset that puts the middle of this note or label at a pixel. A line's label counts along and across its
     * line, so that it stays beside it when the chart changes shape.
     */
    public Offset offsetTo(double x, double y) {
        double right = x - reference.getX();
        double down = y - reference.getY();
        return new Offset(
                right * Math.cos(angle) + down * Math.sin(angle), down * Math.cos(angle) - right * Math.sin(angle));
    }
}
