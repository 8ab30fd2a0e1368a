package dev.rafter.chart;

import dev.rafter.chart.Board.Need;
import dev.rafter.chart.Board.Wish;
import dev.rafter.chart.Candidates.Candidate;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The dots, lines and arrows of a panel, and what a label or a tag pays for getting in their way. */
final class Obstacles {
    /** Covering an arrow or a leader loses more than covering a roof, which the eye continues. */
    static final double COVERING_A_POINTER = 12;

    private static final double CROSSING = 3;
    private static final double GRAZING = 1;
    private static final double LEADER_CROSSING = 1;
    private static final double NEAR = 8;

    /** Of more lines than this only the longest are avoided, so that the time for a label is bounded. */
    private static final int MOST_LINES = 200;

    private final Discs discs;
    private final List<Line2D> lines;
    private final List<Line2D> roofs;
    private final List<Line2D> pointers = new ArrayList<>();

    /** A level label on a bold level line, such as the top roof, would rub out a long stretch of it. */
    private final List<Line2D> inviolate;

    Obstacles(Layout layout) {
        discs = new Discs(layout.area());
        roofs = longest(layout.traces().stream()
                .filter(trace -> trace.line().weight() == Line.Weight.BOLD
                        || trace.line().weight() == Line.Weight.HYPOTHETICAL)
                .flatMap(trace -> trace.segments().stream()));
        lines = longest(Stream.of(
                        layout.traces().stream().flatMap(trace -> trace.segments().stream()),
                        layout.bars().stream().flatMap(bar -> bar.strokes().stream()),
                        layout.sketched(Sketched.Region.class).stream()
                                .flatMap(region -> Segments.sides(region.shade())))
                .flatMap(Function.identity()));
        inviolate = roofs.stream()
                .filter(segment -> Math.abs(segment.getY2() - segment.getY1()) < 1)
                .toList();
    }

    void add(Disc disc) {
        discs.add(disc);
    }

    void addPointer(Line2D pointer) {
        pointers.add(pointer);
    }

    void removePointer(Line2D pointer) {
        pointers.remove(pointer);
    }

    /** Whether a line would run through words there. */
    boolean strike(Box box) {
        return count(lines, box::crosses) + count(pointers, box::crosses) > 0;
    }

    boolean touch(Disc tag) {
        return discs.any(tag.bounds(), 2, disc -> disc.gap(tag) < 2);
    }

    /** What a tag and its tether would spoil. A tag on the far side of a roof would suggest that the run is. */
    double clutter(Disc tag, Line2D tether) {
        Predicate<Line2D> covered = line -> line.ptSegDist(tag.centre()) < tag.reach();
        return CROSSING / 2 * count(lines, covered)
                + CROSSING * count(pointers, covered)
                + CROSSING * count(roofs, tether::intersectsLine)
                + 2 * CROSSING * count(inviolate, tether::intersectsLine)
                + CROSSING
                        * discs.count(
                                tether.getBounds2D(),
                                0,
                                4,
                                disc -> disc.centre().distance(tether.getP1()) > disc.reach()
                                        && tether.ptSegDist(disc.centre()) < disc.reach());
    }

    /** @param opacity how much more than a plate the label hides of what it covers */
    double clutter(Candidate candidate, double opacity) {
        Box box = candidate.box();
        Line2D leader = candidate.leader();
        double cost = opacity * CROSSING * count(lines, box::crosses)
                + GRAZING * count(lines, box.grown(0, 4)::crosses)
                + opacity * COVERING_A_POINTER * count(pointers, box::crosses)
                + opacity * discs.count(box.bounds(), NEAR, 3, disc -> disc.gap(box) < NEAR);
        if (leader != null) {
            cost += LEADER_CROSSING * count(lines, leader::intersectsLine)
                    + COVERING_A_POINTER / 3 * count(pointers, leader::intersectsLine);
        }
        return cost;
    }

    /** How many rules a place breaks: it covers a dot, rubs out a top roof, or seems to be about another dot. */
    int trespasses(Candidate candidate, Wish wish) {
        Box box = candidate.box();
        int covered = discs.count(box.bounds(), 0, wish.need() == Need.VITAL ? 8 : 1, disc -> disc.gap(box) < 0);
        if (covered > 0 && wish.need() != Need.VITAL) {
            return covered;
        }
        Disc subject = wish.subject();
        return 2 * covered
                + (box.angle() == 0 ? count(inviolate, box::crosses) : 0)
                + ((subject == null ? clearOfDots(candidate, wish) : plainlyOf(subject, candidate, wish)) ? 0 : 1);
    }

    /** A roof's leader that ended by a dot would seem to point at the dot. */
    private boolean clearOfDots(Candidate candidate, Wish wish) {
        Line2D leader = candidate.leader();
        return leader == null
                || wish.owner() == null
                || !wish.owner().ofLine()
                || !discs.any(
                        leader.getBounds2D(), NEAR, disc -> leader.ptSegDist(disc.centre()) < disc.reach() + NEAR);
    }

    /**
     * Dots that overlap the subject cannot be told from it by position, so they do not count against its name, which has
     * its number. A note has only its leader, which must keep well clear of every other dot.
     */
    private boolean plainlyOf(Disc subject, Candidate candidate, Wish wish) {
        Line2D leader = candidate.leader();
        Predicate<Disc> rival = disc -> disc.nameable() && disc.gap(subject) > -2;
        if (leader == null) {
            double own = subject.gap(candidate.box());
            return !discs.any(candidate.box().bounds(), own, rival.and(disc -> disc.gap(candidate.box()) < own));
        }
        return wish.backing() == Layout.Backing.NOTE
                ? !discs.any(
                        leader.getBounds2D(),
                        2,
                        disc -> disc.centre().distance(subject.centre()) > 1
                                && leader.ptSegDist(disc.centre()) < disc.reach() + 2)
                : !discs.any(
                        leader.getBounds2D(), 0, rival.and(disc -> leader.ptSegDist(disc.centre()) < disc.reach() - 1));
    }

    private static List<Line2D> longest(Stream<Line2D> segments) {
        return segments.sorted(Comparator.comparingDouble(Segments::length).reversed())
                .limit(MOST_LINES)
                .toList();
    }

    private static int count(List<Line2D> all, Predicate<Line2D> test) {
        int found = 0;
        for (Line2D each : all) {
            found += test.test(each) ? 1 : 0;
        }
        return found;
    }
}
