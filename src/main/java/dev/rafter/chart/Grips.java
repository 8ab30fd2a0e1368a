package dev.rafter.chart;

import dev.rafter.chart.Grip.Kind;
import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;

/** Finds what can be picked in a layout. */
final class Grips {
    /** The width of the band along a line that counts as the line. */
    private static final float BAND = 9;

    private static final double HANDLE = 6;

    private final Layout layout;
    private final List<Grip> grips = new ArrayList<>();

    private Grips(Layout layout) {
        this.layout = layout;
    }

    static List<Grip> of(Layout layout) {
        var found = new Grips(layout);
        // Of two grips of one kind, the later lies on top: an annotation's line comes after its text.
        layout.labels().forEach(found::label);
        layout.traces().reversed().forEach(found::trace);
        layout.spots().forEach(found::spot);
        layout.sketches().forEach(found::sketch);
        return found.grips;
    }

    private void label(Layout.Label label) {
        Layout.Owner owner = label.owner();
        if (owner != null) {
            grips.add(new Grip(owner.kind(), owner.id(), label.box().outline(0), owner.reference(), owner.angle()));
        }
    }

    private void trace(Layout.Trace trace) {
        Line line = trace.line();
        if (line.key() != null && !line.labels().isEmpty()) {
            Line2D middle = trace.segments().get(trace.segments().size() / 2);
            Kind kind = line.weight() == Line.Weight.HYPOTHETICAL ? Kind.WHAT_IF_ROOF : Kind.ROOF;
            add(kind, line.key(), band(trace.segments()), Segments.middle(middle));
        }
    }

    private void spot(Layout.Spot spot) {
        String key = spot.dot().key();
        if (key != null) {
            var outline = new Path2D.Double(Disc.circle(spot.centre(), spot.reach() + 1));
            if (spot.tag() != null) {
                outline.append(Disc.circle(spot.tag(), spot.face().reach()), false);
            }
            add(Kind.DOT, key, outline, spot.centre());
        }
    }

    private void sketch(Sketched sketched) {
        switch (sketched) {
            case Sketched.Note note -> handle(Kind.NOTE_ANCHOR, note.note().id(), note.place());
            case Sketched.Pointer pointer -> {
                Line2D shaft = pointer.shaft();
                add(Kind.ARROW, pointer.pointer().id(), band(List.of(shaft)), Segments.middle(shaft));
                handle(Kind.FROM, pointer.pointer().id(), pointer.from());
                handle(Kind.TO, pointer.pointer().id(), pointer.to());
            }
            case Sketched.Region region -> {
                var middle = new Point2D.Double(
                        region.shade().getCenterX(), region.shade().getCenterY());
                add(Kind.REGION, region.region().id(), region.shade(), middle);
                handle(Kind.FROM, region.region().id(), region.from());
                handle(Kind.TO, region.region().id(), region.to());
            }
            case Sketched.Guess guess ->
                add(
                        Kind.GUESS,
                        guess.guess().id(),
                        Disc.circle(guess.head(), Sketched.Guess.RADIUS + 2),
                        guess.place());
        }
    }

    private void handle(Kind kind, String id, Point2D at) {
        Shape outline = Disc.circle(at, HANDLE);
        if (outline.intersects(layout.area())) {
            add(kind, id, outline, at);
        }
    }

    private void add(Kind kind, String id, Shape outline, Point2D reference) {
        grips.add(new Grip(kind, id, outline, reference, 0));
    }

    private static Shape band(List<Line2D> segments) {
        return new BasicStroke(BAND, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND)
                .createStrokedShape(Strokes.joined(segments));
    }
}
