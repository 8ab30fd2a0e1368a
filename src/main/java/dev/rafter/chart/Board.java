package dev.rafter.chart;

import dev.rafter.chart.Candidates.Candidate;
import dev.rafter.chart.Layout.Backing;
import dev.rafter.chart.Layout.Label;
import dev.rafter.chart.Layout.Spot;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The room left for labels. A label never covers another, a dot or the edge, nor stands where it would seem to name
 * another dot. It may cross lines, but pays for each.
 */
final class Board {
    private static final double CROSSING = 3;
    private static final double GRAZING = 1;

    /** Covering an arrow or a leader loses more than covering a roof, which the eye continues. */
    private static final double COVERING_A_POINTER = 12;

    private static final double LEADER_CROSSING = 1;
    private static final double NEAR = 8;

    private final Rectangle2D area;
    private final List<Spot> spots;
    private final List<Line2D> lines;
    private final List<Line2D> pointers;

    /** A level label on a bold level line, such as the top roof, would rub out a long stretch of it. */
    private final List<Line2D> inviolate;

    private final List<Label> labels = new ArrayList<>();

    Board(Rectangle2D area, List<Spot> spots, List<Layout.Trace> traces, List<Line2D> arrows) {
        this.area = area;
        this.spots = spots;
        lines = traces.stream().flatMap(trace -> trace.segments().stream()).toList();
        inviolate = traces.stream()
                .filter(trace -> trace.line().weight() == Line.Weight.BOLD)
                .flatMap(trace -> trace.segments().stream())
                .filter(segment -> Math.abs(segment.getY2() - segment.getY1()) < 1)
                .toList();
        this.pointers = new ArrayList<>(arrows);
    }

    List<Label> labels() {
        return List.copyOf(labels);
    }

    /** Takes the cheapest candidate that is free, if any is. */
    Optional<Candidate> place(List<Candidate> candidates, Backing backing, @Nullable Spot owner) {
        Candidate best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Candidate candidate : candidates.stream()
                .sorted(Comparator.comparingDouble(Candidate::cost))
                .toList()) {
            if (candidate.cost() < least && free(candidate) && (owner == null || plainlyOf(owner, candidate))) {
                double cost = candidate.cost() + clutter(candidate);
                if (cost < least) {
                    least = cost;
                    best = candidate;
                }
            }
        }
        if (best != null) {
            boolean crossed = Stream.concat(lines.stream(), pointers.stream()).anyMatch(best.box()::crosses);
            labels.add(new Label(
                    best.text(),
                    best.box(),
                    crossed && backing == Backing.NONE ? Backing.PLATE : backing,
                    best.leader()));
            Optional.ofNullable(best.leader()).ifPresent(pointers::add);
        }
        return Optional.ofNullable(best);
    }

    private boolean free(Candidate candidate) {
        Box box = candidate.box();
        Line2D leader = candidate.leader();
        return box.inside(area)
                && (box.angle() != 0 || inviolate.stream().noneMatch(box::crosses))
                && labels.stream()
                        .noneMatch(label -> label.box().overlaps(box)
                                || (leader != null && label.box().crosses(leader)))
                && spots.stream()
                        .noneMatch(spot -> gap(box, spot) < 0 || (spot.atEdge() && box.distance(spot.tip()) < 4));
    }

    /** Dots that touch the owner cannot be told from it by position, so they do not count against a place. */
    private boolean plainlyOf(Spot owner, Candidate candidate) {
        Line2D leader = candidate.leader();
        double own = gap(candidate.box(), owner);
        return spots.stream()
                .filter(spot -> spot.dot().kind() != Dot.Kind.LANDMARK)
                .filter(spot -> spot.centre().distance(owner.centre())
                        > owner.dot().radius()
                                + Math.min(owner.dot().radius(), spot.dot().radius()))
                .noneMatch(spot -> leader == null
                        ? gap(candidate.box(), spot) < own
                        : leader.ptSegDist(spot.centre()) < spot.dot().radius());
    }

    private double clutter(Candidate candidate) {
        Box box = candidate.box();
        Line2D leader = candidate.leader();
        double cost = CROSSING * lines.stream().filter(box::crosses).count()
                + GRAZING * lines.stream().filter(box.taller(4)::crosses).count()
                + COVERING_A_POINTER * pointers.stream().filter(box::crosses).count()
                + spots.stream().filter(spot -> gap(box, spot) < NEAR).limit(3).count();
        if (leader != null) {
            cost += LEADER_CROSSING
                            * lines.stream().filter(leader::intersectsLine).count()
                    + COVERING_A_POINTER
                            / 3
                            * pointers.stream().filter(leader::intersectsLine).count();
        }
        return cost;
    }

    private static double gap(Box box, Spot spot) {
        return box.distance(spot.centre()) - spot.reach();
    }
}
