package dev.rafter.chart;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.stream.DoubleStream;

/** The pixels that a label takes: a rectangle turned clockwise about its centre. */
record Box(double x, double y, double width, double height, double angle) {
    Shape outline(double corner) {
        return AffineTransform.getRotateInstance(angle, x, y)
                .createTransformedShape(
                        new RoundRectangle2D.Double(x - width / 2, y - height / 2, width, height, corner, corner));
    }

    Box taller(double pixels) {
        return new Box(x, y, width, height + pixels, angle);
    }

    boolean inside(Rectangle2D area) {
        double across = reach(0);
        double down = reach(Math.PI / 2);
        return area.contains(x - across, y - down, 2 * across, 2 * down);
    }

    /** Two rectangles are apart if a gap shows along the side of either. */
    boolean overlaps(Box other) {
        return DoubleStream.of(angle, angle + Math.PI / 2, other.angle, other.angle + Math.PI / 2)
                .allMatch(way -> Math.abs((other.x - x) * Math.cos(way) + (other.y - y) * Math.sin(way))
                        < reach(way) + other.reach(way));
    }

    boolean crosses(Line2D line) {
        return new Rectangle2D.Double(-width / 2, -height / 2, width, height)
                .intersectsLine(new Line2D.Double(local(line.getP1()), local(line.getP2())));
    }

    /** Zero for a point inside. */
    double distance(Point2D point) {
        Point2D local = local(point);
        return Point2D.distance(
                0,
                0,
                Math.max(0, Math.abs(local.getX()) - width / 2),
                Math.max(0, Math.abs(local.getY()) - height / 2));
    }

    /** The point of an upright box that is nearest to another. */
    Point2D nearest(Point2D point) {
        return new Point2D.Double(
                Math.clamp(point.getX(), x - width / 2, x + width / 2),
                Math.clamp(point.getY(), y - height / 2, y + height / 2));
    }

    /** How far it extends from its centre in a direction. */
    private double reach(double direction) {
        return Math.abs(Math.cos(direction - angle)) * width / 2 + Math.abs(Math.sin(direction - angle)) * height / 2;
    }

    private Point2D local(Point2D point) {
        double dx = point.getX() - x;
        double dy = point.getY() - y;
        return angle == 0
                ? new Point2D.Double(dx, dy)
                : new Point2D.Double(
                        dx * Math.cos(angle) + dy * Math.sin(angle), dy * Math.cos(angle) - dx * Math.sin(angle));
    }
}
