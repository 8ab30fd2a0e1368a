package dev.rafter.chart;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A panel at one size and zoom, in pixels.
 *
 * @param spots in the order of painting
 */
record Layout(Rectangle2D area, List<Trace> traces, List<Shaft> shafts, List<Spot> spots, List<Label> labels) {
    /** The visible segments of a line. */
    record Trace(Line line, List<Line2D> segments) {}

    /** An arrow, from the rim of one dot to the rim of the next. */
    record Shaft(Arrow arrow, Line2D line) {}

    /** A dot. If its true place is out of sight, right and down (each -1, 0 or 1) say which way that is. */
    record Spot(Dot dot, Point2D centre, int right, int down) {
        static final double POINTER = 8;

        boolean atEdge() {
            return right != 0 || down != 0;
        }

        double reach() {
            return dot.reach();
        }

        /** The tip of the pointer of a dot at the edge; otherwise the centre. */
        Point2D tip() {
            double length = atEdge() ? (reach() + POINTER) / Math.hypot(right, down) : 0;
            return new Point2D.Double(centre.getX() + right * length, centre.getY() + down * length);
        }
    }

    /** Lettering, with the line that ties it to its dot if it had to stand further off. */
    record Label(
            List<Phrase> lines,
            Box box,
            Backing backing,
            @Nullable Line2D leader) {}

    /** What is painted behind a label. */
    enum Backing {
        NONE,
        /** Paper, where a line would run through the words. */
        PLATE,
        PILL
    }

    static Layout of(Panel panel, Viewport view, Rectangle2D area) {
        var projection = new Projection(panel, view, area);
        List<Trace> traces = panel.all(Line.class).stream()
                .map(projection::trace)
                .filter(trace -> !trace.segments.isEmpty())
                .toList();
        List<Spot> spots = projection.spots();
        var byRun = new HashMap<String, Spot>();
        spots.stream()
                .filter(spot -> spot.dot.runId() != null && spot.dot.kind() != Dot.Kind.HOLLOW)
                .forEach(spot -> byRun.put(spot.dot.runId(), spot));
        List<Shaft> shafts = panel.all(Arrow.class).stream()
                .flatMap(arrow -> shaft(arrow, byRun.get(arrow.from()), byRun.get(arrow.to())).stream())
                .toList();
        return new Layout(area, traces, shafts, spots, new Labeller(panel, area, traces, shafts, spots).labels());
    }

    /** Empty between dots that all but touch. */
    private static Optional<Shaft> shaft(Arrow arrow, @Nullable Spot from, @Nullable Spot to) {
        if (from == null || to == null) {
            return Optional.empty();
        }
        var whole = new Line2D.Double(from.centre, to.centre);
        double length = from.centre.distance(to.centre);
        double start = from.reach() + 1;
        double end = length - to.reach() - 2;
        return end - start < Painter.ARROWHEAD
                ? Optional.empty()
                : Optional.of(new Shaft(arrow, new Line2D.Double(along(whole, start), along(whole, end))));
    }

    static double length(Line2D line) {
        return line.getP1().distance(line.getP2());
    }

    /** The point so many pixels from the start of a line. */
    static Point2D along(Line2D line, double pixels) {
        double share = pixels / length(line);
        return new Point2D.Double(
                line.getX1() + share * (line.getX2() - line.getX1()),
                line.getY1() + share * (line.getY2() - line.getY1()));
    }
}
