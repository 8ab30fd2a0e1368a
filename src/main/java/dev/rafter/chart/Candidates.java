package dev.rafter.chart;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The places that a label could take, each with a cost for being less natural than the first choice. */
final class Candidates {
    /** Clear space at each end of a label. */
    static final double PADDING = 2;

    private static final double LINE_GAP = 2.5;
    private static final double STRIDE = 14;

    /** Right, then the other sides and the corners, in degrees clockwise. */
    private static final List<Integer> DIRECTIONS = List.of(0, 35, 180, 90, -35, 145, -90, -145, 65, -65, 115, -115);

    private static final List<Integer> DISTANCES = List.of(2, 8, 22, 38, 58, 84);
    private static final double LEADER_FROM = 12;

    private Candidates() {}

    record Candidate(Box box, double cost, @Nullable Line2D leader) {}

    /** Along either side of a line, and level beside an upright one. */
    static List<Candidate> beside(Layout.Trace trace, Phrase phrase) {
        Line.Place place = trace.line().place();
        boolean fromStart = place == Line.Place.START_ABOVE;
        double width = phrase.width() + 2 * PADDING;
        double height = phrase.height();
        var candidates = new ArrayList<Candidate>();
        double passed = 0;
        for (Line2D segment : fromStart ? trace.segments() : trace.segments().reversed()) {
            double length = Layout.length(segment);
            boolean upright = Math.abs(segment.getX2() - segment.getX1()) < 0.01;
            double angle =
                    upright ? 0 : Math.atan((segment.getY2() - segment.getY1()) / (segment.getX2() - segment.getX1()));
            double extent = upright ? height : width;
            for (double in = Math.min(extent / 2 + 2, length / 2);
                    in <= Math.max(length / 2, length - extent / 2);
                    in += STRIDE / 2) {
                if (length < extent / 3) {
                    break;
                }
                Point2D at = Layout.along(segment, fromStart ? in : length - in);
                for (int side : List.of(-1, 1)) {
                    double off = side * ((upright ? width : height) / 2 + LINE_GAP);
                    Box box = upright
                            ? new Box(at.getX() + off, at.getY(), width, height, 0)
                            : new Box(
                                    at.getX() - off * Math.sin(angle),
                                    at.getY() + off * Math.cos(angle),
                                    width,
                                    height,
                                    angle);
                    boolean wanted = (side > 0) == (place == Line.Place.END_BELOW);
                    candidates.add(new Candidate(box, (passed + in) / 60 + (wanted ? 0 : 2.5), null));
                }
            }
            passed += length;
        }
        return candidates;
    }

    /** In rings about a dot. From the outer ones a leader points back to it. */
    static List<Candidate> around(Layout.Spot spot, Phrase phrase) {
        double width = phrase.width() + 2 * PADDING;
        double height = phrase.height() + 1;
        Point2D centre = spot.centre();
        boolean minor = spot.dot().kind() != Dot.Kind.NUMBERED && !spot.dot().is(Dot.Trait.SELECTED);
        var candidates = new ArrayList<Candidate>();
        for (int distance : minor ? DISTANCES.subList(0, 4) : DISTANCES) {
            for (int rank = 0; rank < DIRECTIONS.size(); rank++) {
                // A small dot is labelled above or below first, clear of the line that it lies on.
                double direction = Math.toRadians(DIRECTIONS.get(rank) - (minor ? 90 : 0));
                double dx = Math.cos(direction);
                double dy = Math.sin(direction);
                double radius = spot.reach() + distance;
                var box = new Box(
                        centre.getX() + dx * radius + Math.clamp(4 * dx, -1, 1) * width / 2,
                        centre.getY() + dy * radius + Math.clamp(1.5 * dy, -1, 1) * height / 2,
                        width,
                        height,
                        0);
                var reach = new Line2D.Double(centre, box.nearest(centre));
                Line2D leader = distance < LEADER_FROM
                        ? null
                        : new Line2D.Double(Layout.along(reach, spot.reach()), reach.getP2());
                candidates.add(new Candidate(box, rank * 0.1 + distance / 6.0, leader));
            }
        }
        return candidates;
    }

    /** On an arrow if it is long enough to show on both sides, and otherwise close beside it. */
    static List<Candidate> on(Line2D shaft, Phrase phrase) {
        double width = phrase.width() + 14;
        double height = phrase.height() + 5;
        double length = Layout.length(shaft);
        double dx = (shaft.getX2() - shaft.getX1()) / length;
        double dy = (shaft.getY2() - shaft.getY1()) / length;
        double aside = Math.abs(dy) * width / 2 + Math.abs(dx) * height / 2 + 4;
        var candidates = new ArrayList<Candidate>();
        for (double share : List.of(0.5, 0.4, 0.6, 0.3, 0.7)) {
            Point2D at = Layout.along(shaft, share * length);
            var box = new Box(at.getX(), at.getY(), width, height, 0);
            double cost = 10 * Math.abs(share - 0.5);
            if (box.distance(shaft.getP1()) > 4 && box.distance(shaft.getP2()) > Painter.ARROWHEAD + 2) {
                candidates.add(new Candidate(box, cost, null));
            }
            for (int side : List.of(-1, 1)) {
                var beside = new Box(at.getX() - side * dy * aside, at.getY() + side * dx * aside, width, height, 0);
                candidates.add(new Candidate(beside, cost + 15, null));
            }
        }
        return candidates;
    }

    /** Up the right edge from the bottom, which a roofline leaves empty, and then up the left. */
    static List<Candidate> inCorners(Rectangle2D area, double width, double height) {
        var candidates = new ArrayList<Candidate>();
        for (double up = height / 2 + 5; up < area.getHeight(); up += STRIDE / 2) {
            double y = area.getMaxY() - up;
            candidates.add(new Candidate(new Box(area.getMaxX() - width / 2 - 4, y, width, height, 0), up / 50, null));
            candidates.add(
                    new Candidate(new Box(area.getMinX() + width / 2 + 6, y, width, height, 0), 5 - up / 100, null));
        }
        return candidates;
    }
}
