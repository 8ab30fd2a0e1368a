package dev.rafter.chart;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;

/** Finds what can be picked in a layout. */
final class Grips {
    /** The width of the band along a line that counts as the line. */
    private static final float BAND = 9;

    private Grips() {}

    static List<Grip> of(Layout layout) {
        var grips = new ArrayList<Grip>();
        for (Layout.Trace trace : layout.traces()) {
            String key = trace.line().key();
            if (key != null && !trace.line().labels().isEmpty()) {
                grips.add(new Grip(
                        Grip.Kind.ROOF,
                        key,
                        band(trace.segments()),
                        trace.segments().getFirst().getP1(),
                        0));
            }
        }
        for (Layout.Spot spot : layout.spots()) {
            String key = spot.dot().key();
            if (key != null) {
                grips.add(new Grip(Grip.Kind.DOT, key, circle(spot.centre(), spot.reach() + 1), spot.centre(), 0));
            }
        }
        return grips;
    }

    private static Shape band(List<Line2D> segments) {
        var path = new Path2D.Double();
        segments.forEach(segment -> path.append(segment, false));
        return new BasicStroke(BAND, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND).createStrokedShape(path);
    }

    private static Shape circle(Point2D centre, double radius) {
        return new Ellipse2D.Double(centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius);
    }
}
