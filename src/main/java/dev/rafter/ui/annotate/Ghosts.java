package dev.rafter.ui.annotate;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** The outlines that stand in for things while they are dragged. */
final class Ghosts {
    private static final double BARB = 11;
    private static final double BARB_ANGLE = 0.45;

    private Ghosts() {}

    static Rectangle2D box(Point2D corner, Point2D opposite) {
        var box = new Rectangle2D.Double();
        box.setFrameFromDiagonal(corner, opposite);
        return box;
    }

    static Shape shifted(Shape shape, double right, double down) {
        return AffineTransform.getTranslateInstance(right, down).createTransformedShape(shape);
    }

    /** With a leader line from its nearest edge to a pixel. */
    static Shape led(Shape label, Point2D to) {
        Rectangle2D box = label.getBounds2D();
        var path = new Path2D.Double(label);
        path.moveTo(
                Math.clamp(to.getX(), box.getMinX(), box.getMaxX()),
                Math.clamp(to.getY(), box.getMinY(), box.getMaxY()));
        path.lineTo(to.getX(), to.getY());
        return path;
    }

    static Shape arrow(Point2D tail, Point2D tip) {
        var path = new Path2D.Double(new Line2D.Double(tail, tip));
        double back = Math.atan2(tail.getY() - tip.getY(), tail.getX() - tip.getX());
        for (double angle : new double[] {back - BARB_ANGLE, back + BARB_ANGLE}) {
            path.append(new Line2D.Double(tip, Drags.plus(tip, BARB * Math.cos(angle), BARB * Math.sin(angle))), false);
        }
        return path;
    }
}
