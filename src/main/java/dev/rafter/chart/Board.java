package dev.rafter.chart;

import dev.rafter.chart.Candidates.Candidate;
import dev.rafter.chart.Layout.Backing;
import dev.rafter.chart.Layout.Label;
import dev.rafter.chart.Layout.Owner;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The room left for labels. A label never covers another or the edge. Unless it must be shown, it covers no dot, nor
 * stands where it would seem to name another dot. It may cross lines, but pays for each.
 */
final class Board {
    private static final double CROSSING = 3;
    private static final double GRAZING = 1;

    /** Covering an arrow or a leader loses more than covering a roof, which the eye continues. */
    private static final double COVERING_A_POINTER = 12;

    private static final double LEADER_CROSSING = 1;
    private static final double NEAR = 8;

    /** What a label that must be shown pays for each rule that it breaks. */
    private static final double TRESPASS = 60;

    /** The most clutter that a label which can be spared may add: one line crossed, and no pointer. */
    private static final double TIDY = 7;

    /** Of more lines than this only the longest are avoided, so that the time for a label is bounded. */
    private static final int MOST_LINES = 200;

    /** How much a label matters. */
    enum Need {
        /** The user put it there: it minds nothing but other labels. */
        PINNED,
        /** The figure would mislead, or lose the user's words, without it. */
        VITAL,
        WANTED,
        /** It is left out rather than add to a tangle. */
        SPARE
    }

    /** @param beside the disc that it names, if any */
    record Wish(
            Need need,
            Backing backing,
            @Nullable Owner owner,
            @Nullable Disc beside) {
        static Wish plain(Need need) {
            return new Wish(need, Backing.NONE, null, null);
        }
    }

    private final Rectangle2D area;
    private final Discs discs;
    private final List<Line2D> lines;
    private final List<Line2D> roofs;
    private final List<Line2D> pointers = new ArrayList<>();

    /** A level label on a bold level line, such as the top roof, would rub out a long stretch of it. */
    private final List<Line2D> inviolate;

    private final List<Label> labels = new ArrayList<>();

    Board(Rectangle2D area, List<Layout.Trace> traces, List<Line2D> otherLines) {
        this.area = area;
        discs = new Discs(area);
        roofs = longest(traces.stream()
                .filter(trace -> trace.line().weight() == Line.Weight.BOLD
                        || trace.line().weight() == Line.Weight.HYPOTHETICAL)
                .flatMap(trace -> trace.segments().stream()));
        lines = longest(
                Stream.concat(traces.stream().flatMap(trace -> trace.segments().stream()), otherLines.stream()));
        inviolate = roofs.stream()
                .filter(segment -> Math.abs(segment.getY2() - segment.getY1()) < 1)
                .toList();
    }

    Rectangle2D area() {
        return area;
    }

    List<Label> labels() {
        return List.copyOf(labels);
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

    /** Takes the cheapest candidate that is free, and says whether there was one. */
    boolean place(List<Candidate> candidates, Wish wish) {
        Candidate best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Candidate candidate : candidates.stream()
                .sorted(Comparator.comparingDouble(Candidate::cost))
                .toList()) {
            if (candidate.cost() >= least) {
                break;
            }
            double cost = candidate.cost() + surcharge(candidate, wish);
            if (cost < least) {
                least = cost;
                best = candidate;
            }
        }
        if (best == null) {
            return false;
        }
        boolean crossed = count(lines, best.box()::crosses) + count(pointers, best.box()::crosses) > 0;
        Backing backing = crossed && wish.backing == Backing.NONE ? Backing.PLATE : wish.backing;
        labels.add(new Label(best.text(), best.box(), backing, best.leader(), wish.owner));
        Optional.ofNullable(best.leader()).ifPresent(pointers::add);
        return true;
    }

    /** Whether a tag could stand there. */
    boolean free(Disc tag) {
        Rectangle2D bounds = bounds(tag);
        return area.contains(bounds)
                && !discs.any(bounds, 2, disc -> disc.gap(tag) < 2)
                && count(labels, label -> tag.gap(label.box()) < 0) == 0;
    }

    /** What a tag and its tether would spoil. A tag on the far side of a roof would suggest that the run is. */
    double clutter(Disc tag, Line2D tether) {
        Predicate<Line2D> covered = line -> line.ptSegDist(tag.centre()) < tag.reach();
        return CROSSING / 2 * count(lines, covered)
                + CROSSING * count(pointers, covered)
                + CROSSING * count(roofs, tether::intersectsLine)
                + COVERING_A_POINTER * count(labels, label -> label.box().crosses(tether))
                + CROSSING
                        * discs.count(
                                tether.getBounds2D(),
                                0,
                                4,
                                disc -> disc.centre().distance(tether.getP1()) > disc.reach()
                                        && tether.ptSegDist(disc.centre()) < disc.reach());
    }

    /** Infinite for a place that it may not take. */
    private double surcharge(Candidate candidate, Wish wish) {
        Box box = candidate.box();
        if (!box.inside(area) || labels.stream().anyMatch(label -> label.box().overlaps(box))) {
            return Double.POSITIVE_INFINITY;
        }
        if (wish.need == Need.PINNED) {
            return 0;
        }
        int trespasses = trespasses(candidate, wish);
        if (trespasses > 0 && wish.need != Need.VITAL) {
            return Double.POSITIVE_INFINITY;
        }
        // The box of a note hides what it covers, where a plate only dims it.
        double clutter = clutter(candidate, wish.backing == Backing.NOTE ? 4 : 1);
        return wish.need == Need.SPARE && clutter > TIDY ? Double.POSITIVE_INFINITY : TRESPASS * trespasses + clutter;
    }

    private int trespasses(Candidate candidate, Wish wish) {
        Box box = candidate.box();
        Line2D leader = candidate.leader();
        int covered = discs.count(box.bounds(), 0, wish.need == Need.VITAL ? 8 : 1, disc -> disc.gap(box) < 0);
        if (covered > 0 && wish.need != Need.VITAL) {
            return covered;
        }
        return 2 * covered
                + (box.angle() == 0 ? count(inviolate, box::crosses) : 0)
                + (leader == null ? 0 : count(labels, label -> label.box().crosses(leader)))
                + (wish.beside == null || plainlyOf(wish.beside, candidate) ? 0 : 1);
    }

    /** Dots that overlap the owner cannot be told from it by position, so they do not count against a place. */
    private boolean plainlyOf(Disc owner, Candidate candidate) {
        Line2D leader = candidate.leader();
        double own = owner.gap(candidate.box());
        Predicate<Disc> rival = disc -> disc.nameable() && disc.gap(owner) > -2;
        return leader == null
                ? !discs.any(candidate.box().bounds(), own, rival.and(disc -> disc.gap(candidate.box()) < own))
                : !discs.any(
                        leader.getBounds2D(), 0, rival.and(disc -> leader.ptSegDist(disc.centre()) < disc.reach() - 1));
    }

    private double clutter(Candidate candidate, double opacity) {
        Box box = candidate.box();
        Line2D leader = candidate.leader();
        double cost = opacity * CROSSING * count(lines, box::crosses)
                + GRAZING * count(lines, box.taller(4)::crosses)
                + opacity * COVERING_A_POINTER * count(pointers, box::crosses)
                + discs.count(box.bounds(), NEAR, 3, disc -> disc.gap(box) < NEAR);
        if (leader != null) {
            cost += LEADER_CROSSING * count(lines, leader::intersectsLine)
                    + COVERING_A_POINTER / 3 * count(pointers, leader::intersectsLine);
        }
        return cost;
    }

    private static Rectangle2D bounds(Disc disc) {
        return new Box(disc.centre().getX(), disc.centre().getY(), 2 * disc.reach(), 2 * disc.reach(), 0).bounds();
    }

    private static List<Line2D> longest(Stream<Line2D> segments) {
        return segments.sorted(Comparator.comparingDouble(Layout::length).reversed())
                .limit(MOST_LINES)
                .toList();
    }

    private static <T> int count(List<T> all, Predicate<T> test) {
        int found = 0;
        for (T each : all) {
            found += test.test(each) ? 1 : 0;
        }
        return found;
    }
}
