package dev.rafter.chart;

import dev.rafter.chart.Board.Need;
import dev.rafter.chart.Board.Wish;
import dev.rafter.chart.Candidates.Candidate;
import dev.rafter.chart.Layout.Backing;
import dev.rafter.chart.Layout.Owner;
import dev.rafter.chart.Layout.Trace;
import dev.rafter.model.Offset;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The labels of roofs, curves and dividers. */
final class LineLabels {
    private static final double STRAYING = 10;

    /** Lines that are fewer pixels apart look like one. */
    private static final double SAME_LINE = 2;

    private final Panel panel;
    private final Board board;
    private final boolean cramped;
    private final List<Trace> waiting;
    private final List<Trace> roofs;

    LineLabels(Panel panel, Layout layout, Board board) {
        this.panel = panel;
        this.board = board;
        cramped = layout.cramped();
        waiting = layout.traces().stream()
                .filter(trace -> !trace.line().labels().isEmpty())
                .limit(Labeller.MOST_OF_A_KIND)
                .collect(Collectors.toCollection(ArrayList::new));
        roofs = waiting.stream()
                .filter(trace ->
                        PartKeys.isRoof(trace.line().key()) || trace.line().weight() == Line.Weight.HYPOTHETICAL)
                .toList();
    }

    /** Those that the user has dragged. */
    void pinned() {
        waiting.removeIf(trace -> {
            Offset offset = panel.retouch(trace.line().key()).offset();
            return offset != null
                    && board.place(
                            Labeller.inAnyForm(forms(trace), form -> pinned(trace, form, offset)),
                            wish(trace, Need.PINNED));
        });
    }

    /** A what-if roof is never without the word that says so, even if that needs a leader. */
    void vital() {
        for (Trace trace : take(line -> line.weight() == Line.Weight.HYPOTHETICAL)) {
            if (!label(trace, Need.WANTED)) {
                Line2D segment = trace.segments().getFirst();
                var middle = new Disc(Segments.middle(segment), 0, false);
                board.place(
                        Block.of(forms(trace).getLast()).pointingTo(middle, 14, board.area()), wish(trace, Need.VITAL));
            }
        }
    }

    void bold() {
        take(line -> line.weight() == Line.Weight.BOLD
                        || line.weight() == Line.Weight.OTHER_MACHINE
                        || panel.retouch(line.key()).name() != null)
                .forEach(trace -> label(trace, Need.WANTED));
    }

    void lesser() {
        take(_ -> true).forEach(trace -> label(trace, cramped ? Need.SPARE : Need.WANTED));
    }

    private List<Trace> take(Predicate<Line> test) {
        List<Trace> taken =
                waiting.stream().filter(trace -> test.test(trace.line())).toList();
        waiting.removeIf(trace -> test.test(trace.line()));
        return taken;
    }

    private boolean label(Trace trace, Need need) {
        List<Line2D> rivals = roofs.stream()
                .filter(other -> trace.line().place() != Line.Place.END_ON_TOP && !other.equals(trace))
                .filter(other -> Math.abs(angle(other) - angle(trace)) < 0.01)
                .map(other -> other.segments().getFirst())
                .toList();
        List<Candidate> places = Labeller.inAnyForm(forms(trace), form -> Candidates.beside(trace, form)).stream()
                .map(place -> strays(place, trace, rivals) ? place.dearer(STRAYING) : place)
                .toList();
        return board.place(places, wish(trace, need));
    }

    /** Whether it lies nearer to a parallel roof than to its own, and so would be read as that one's. */
    private static boolean strays(Candidate place, Trace own, List<Line2D> rivals) {
        Point2D centre = place.box().centre();
        double distance = own.segments().getFirst().ptSegDist(centre);
        return rivals.stream().anyMatch(rival -> rival.ptSegDist(centre) < distance - SAME_LINE);
    }

    private List<Phrase> forms(Trace trace) {
        return trace.line().labels().stream()
                .map(form -> cramped ? form.smaller() : form)
                .toList();
    }

    /** On a smaller chart it stays within the length of its line. */
    private List<Candidate> pinned(Trace trace, Phrase form, Offset offset) {
        Point2D reference = reference(trace);
        Block block = Block.of(form);
        var frame = new Box(reference.getX(), reference.getY(), block.width(), form.height(), angle(trace));
        double length = trace.segments().stream().mapToDouble(Segments::length).sum() + block.width();
        Point2D middle =
                frame.turned(Math.clamp(Block.finite(offset.right()), -length, length), Block.finite(offset.down()));
        List<Line2D> segments =
                trace.segments().stream().limit(Labeller.MOST_OF_A_KIND).toList();
        return block.pinned(
                frame.at(middle.getX(), middle.getY()),
                board.area(),
                box -> segments.stream()
                        .map(segment -> Segments.foot(segment, box.centre()))
                        .min(Comparator.comparingDouble(box::distance))
                        .map(foot -> Block.leader(new Disc(foot, 0, true), box))
                        .orElse(null));
    }

    private static Wish wish(Trace trace, Need need) {
        String key = trace.line().key();
        Grip.Kind kind =
                trace.line().weight() == Line.Weight.HYPOTHETICAL ? Grip.Kind.WHAT_IF_ROOF : Grip.Kind.ROOF_LABEL;
        return new Wish(
                need, Backing.NONE, key == null ? null : new Owner(kind, key, reference(trace), angle(trace)), null);
    }

    /** The end of its visible part that its label prefers, so that a dragged label stays in sight at any zoom. */
    private static Point2D reference(Trace trace) {
        return trace.line().place() == Line.Place.START_ABOVE
                ? trace.segments().getFirst().getP1()
                : trace.segments().getLast().getP2();
    }

    /** Level for an upright line, and for a curve, which has no one direction. */
    private static double angle(Trace trace) {
        Line2D segment = trace.segments().getFirst();
        double run = segment.getX2() - segment.getX1();
        return trace.line().points().size() > 2 || Math.abs(run) < 0.01
                ? 0
                : Math.atan((segment.getY2() - segment.getY1()) / run);
    }
}
