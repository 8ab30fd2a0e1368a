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
import java.util.stream.Stream;

/** The labels of roofs, curves and dividers. */
final class LineLabels {
    /** What a label pays for needing a leader: less than for losing words. */
    private static final double LEADING_BACK = 9;
    /** A label must be this much nearer to its own line than to the next, to be plainly its own. */
    private static final double PLAINLY = 1.5;

    /** Lines that are fewer pixels apart look like one. */
    private static final double SAME_LINE = 2;

    /** The widest gap at which a label seems to sit on a line. */
    private static final double SITTING = 7;

    private static final double LEADER_INSET = 8;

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
        List<Line2D> rivals = rivals(trace);
        boolean mayStandOff = !rivals.isEmpty() && angle(trace) == 0 && need != Need.SPARE;
        return board.place(
                Labeller.inAnyForm(forms(trace), form -> places(trace, form, rivals, mayStandOff)), wish(trace, need));
    }

    /** Even with a leader, a label does not leave its own line to sit on another. */
    private static List<Candidate> places(Trace trace, Phrase form, List<Line2D> rivals, boolean mayStandOff) {
        Line2D own = trace.segments().getFirst();
        Stream<Candidate> beside = Candidates.beside(trace, form).stream()
                .map(place -> strays(place.box(), own, rivals) ? led(place, own) : place);
        Stream<Candidate> off =
                mayStandOff ? Candidates.offFrom(trace, form).stream().map(place -> led(place, own)) : Stream.empty();
        return Stream.concat(beside, off)
                .filter(place -> {
                    Line2D leader = place.leader();
                    return leader == null
                            || sitsOn(place.box(), own)
                            || (rivals.stream().noneMatch(rival -> sitsOn(place.box(), rival))
                                    && rivals.stream()
                                                    .filter(leader::intersectsLine)
                                                    .count()
                                            <= 1);
                })
                .toList();
    }

    private static boolean sitsOn(Box box, Line2D line) {
        return line.ptSegDist(box.centre()) < box.height() / 2 + SITTING;
    }

    /** The other roofs that run the same way, and can be told from it. */
    private List<Line2D> rivals(Trace trace) {
        Line2D own = trace.segments().getFirst();
        return roofs.stream()
                .filter(other -> roofs.contains(trace) && Math.abs(angle(other) - angle(trace)) < 0.01)
                .map(other -> other.segments().getFirst())
                .filter(other -> own.ptLineDist(other.getP1()) >= SAME_LINE)
                .toList();
    }

    /** Whether it could be read as another roof's. */
    private static boolean strays(Box box, Line2D own, List<Line2D> rivals) {
        double distance = own.ptSegDist(box.centre());
        return rivals.stream().anyMatch(rival -> rival.ptSegDist(box.centre()) < distance + PLAINLY);
    }

    /** From the line to the start of the words, which leaves the rest of the gap to other labels. */
    private static Candidate led(Candidate place, Line2D own) {
        Box box = place.box();
        Point2D foot = Segments.foot(own, box.turned(LEADER_INSET - box.width() / 2, 0));
        return new Candidate(
                place.text(), box, place.cost() + LEADING_BACK, new Line2D.Double(foot, box.nearest(foot)));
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
        List<Line2D> rivals = rivals(trace);
        return block.pinned(
                frame.at(middle.getX(), middle.getY()),
                board.area(),
                box -> segments.stream()
                        .map(segment -> Segments.foot(segment, box.centre()))
                        .min(Comparator.comparingDouble(box::distance))
                        .map(foot -> strays(box, segments.getFirst(), rivals)
                                ? new Line2D.Double(foot, box.nearest(foot))
                                : Block.leader(new Disc(foot, 0, true), box))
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
