package dev.rafter.chart;

import dev.rafter.chart.Layout.Spot;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.Optional;
import org.jfree.chart.util.LineUtils;
import org.jspecify.annotations.Nullable;

/** An annotation in pixels. One that lies wholly out of view has none. */
sealed interface Sketched {
    /** Its leader stops short of the place by the clearance, so as not to run into a dot. */
    record Note(Sketch.Note note, Point2D place, double clearance) implements Sketched {}

    /** The shaft is its visible part, which has the head only if its end is in view. */
    record Pointer(Sketch.Pointer pointer, Point2D from, Point2D to, Line2D shaft, boolean headed)
            implements Sketched {}

    /** The shade is its visible part. */
    record Region(Sketch.Region region, Point2D from, Point2D to, Rectangle2D shade) implements Sketched {}

    /**
     * A map pin, so that a good guess is not hidden by the dot that it predicted.
     *
     * @param miss the visible part of the way to that dot
     */
    record Guess(
            Sketch.Guess guess,
            Point2D place,
            Point2D head,
            @Nullable Line2D miss) implements Sketched {
        static final double RADIUS = 9;
        static final double STEM = 21;
    }

    static Optional<Sketched> of(Sketch sketch, Projection projection, Map<String, Spot> byRun) {
        Rectangle2D area = projection.area();
        return switch (sketch) {
            case Sketch.Note note ->
                Optional.of(projection.pixel(note.pin(), byRun))
                        .filter(projection::shows)
                        .map(place -> new Note(note, place, clearance(note.pin(), byRun)));
            case Sketch.Pointer pointer -> pointer(pointer, projection, byRun);
            case Sketch.Region region -> {
                Point2D from = projection.pixel(region.from(), byRun);
                Point2D to = projection.pixel(region.to(), byRun);
                var whole = new Rectangle2D.Double();
                whole.setFrameFromDiagonal(from, to);
                // One with no width or height must still show, or it could never be picked again.
                whole.add(whole.x + 1, whole.y + 1);
                Rectangle2D shade = whole.createIntersection(area);
                yield shade.isEmpty() ? Optional.empty() : Optional.of(new Region(region, from, to, shade));
            }
            case Sketch.Guess guess ->
                Optional.of(projection.pixel(guess.at()))
                        .filter(projection::shows)
                        .map(place -> guess(guess, place, projection, byRun));
        };
    }

    private static Optional<Sketched> pointer(Sketch.Pointer pointer, Projection projection, Map<String, Spot> byRun) {
        Point2D from = projection.pixel(pointer.from(), byRun);
        Point2D to = projection.pixel(pointer.to(), byRun);
        // An arrow of no length gets a head to be seen and picked by.
        var whole = new Line2D.Double(from.distance(to) < 1 ? new Point2D.Double(to.getX() - 1, to.getY()) : from, to);
        double end = Segments.length(whole) - clearance(pointer.to(), byRun);
        double start = Math.min(clearance(pointer.from(), byRun), end - Painter.ARROWHEAD - 2);
        var shaft = new Line2D.Double(Segments.along(whole, start), Segments.along(whole, end));
        return LineUtils.clipLine(shaft, projection.area()) && Segments.length(shaft) > 0
                ? Optional.of(new Pointer(pointer, from, to, shaft, projection.shows(to)))
                : Optional.empty();
    }

    private static Guess guess(Sketch.Guess guess, Point2D place, Projection projection, Map<String, Spot> byRun) {
        Spot spot = byRun.get(guess.runId());
        var miss = new Line2D.Double(place, projection.pixel(new Sketch.Pin(guess.at(), guess.runId()), byRun));
        boolean joined = spot != null && Segments.length(miss) > 0 && LineUtils.clipLine(miss, projection.area());
        // It stands up, unless the top edge or the dot is in its way.
        var above = new Point2D.Double(place.getX(), place.getY() - Guess.STEM);
        boolean hangs = above.y - Guess.RADIUS < projection.area().getMinY()
                || (spot != null
                        && spot.centre().distance(above) < spot.reach() + Guess.RADIUS
                        && spot.centre().getY() < place.getY());
        Point2D head = hangs ? new Point2D.Double(place.getX(), place.getY() + Guess.STEM) : above;
        return new Guess(guess, place, head, joined ? miss : null);
    }

    private static double clearance(Sketch.Pin pin, Map<String, Spot> byRun) {
        Spot spot = pin.runId() == null ? null : byRun.get(pin.runId());
        return spot == null ? 0 : spot.reach() + 1;
    }
}
