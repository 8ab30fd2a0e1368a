package dev.rafter.chart;

import dev.rafter.chart.Candidates.Candidate;
import dev.rafter.chart.Layout.Backing;
import dev.rafter.chart.Layout.Label;
import dev.rafter.chart.Layout.Owner;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives each label its cheapest place. A label never covers another or the edge. Unless it must be shown, it covers no
 * dot, nor stands where it would seem to name another dot. It may cross lines, but pays for each.
 */
final class Board {
    /** What a label that must be shown pays for each rule that it breaks. */
    private static final double TRESPASS = 60;

    /** The most clutter that a label which can be spared may add: one line crossed, and no pointer. */
    private static final double TIDY = 7;

    /** Labels that follow each other this closely along a line read as one. */
    private static final double WORD_SPACE = 16;

    /** What a note's box would best keep from labels and from the axes. */
    private static final double NOTE_SPACE = 6;

    private static final double ABUTTING = 5;

    /** A label asks others to move only if they cost it more than this. */
    private static final double BEARABLE = 3.5;

    /** It looks for them at this many of its best places. */
    private static final int COVETED = 24;

    /** On one panel, so that the time for a layout is bounded. */
    private static final int MOST_MOVES_TRIED = 40;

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

    /** @param subject the disc that it names or points to, if any */
    record Wish(
            Need need,
            Backing backing,
            @Nullable Owner owner,
            @Nullable Disc subject) {
        static Wish plain(Need need) {
            return new Wish(need, Backing.NONE, null, null);
        }
    }

    /** @param options all the places that it could take, the most natural first */
    private record Placed(Wish wish, List<Candidate> options, Candidate place, double cost) {
        /** A pill has found its place without regard to its own arrow, and would now flee from it. */
        boolean movable() {
            return wish.need != Need.PINNED && wish.backing != Backing.PILL;
        }

        /** A note has thousands of options and only a few wordings, so each wording is counted once. */
        List<Candidate> noShorter() {
            int least = place.words();
            var words = new IdentityHashMap<List<Phrase>, Integer>();
            return options.stream()
                    .filter(option -> words.computeIfAbsent(option.text(), _ -> option.words()) >= least)
                    .toList();
        }

        boolean hinders(Candidate other) {
            return place.box().overlaps(other.box()) || leads(other, place.box()) || leads(place, other.box());
        }
    }

    private final Rectangle2D area;
    private final Obstacles obstacles;
    private final List<Placed> placed = new ArrayList<>();
    private int movesLeft;
    private double forgone;

    Board(Layout bare) {
        area = bare.area();
        obstacles = new Obstacles(bare);
        movesLeft = bare.cloud() ? 0 : MOST_MOVES_TRIED;
    }

    Rectangle2D area() {
        return area;
    }

    Obstacles obstacles() {
        return obstacles;
    }

    List<Label> labels() {
        return placed.stream().map(this::label).toList();
    }

    /** Takes the cheapest candidate that is free, or that another label can easily leave. False if there is none. */
    boolean place(List<Candidate> candidates, Wish wish) {
        List<Candidate> options = candidates.stream()
                .sorted(Comparator.comparingDouble(Candidate::cost))
                .toList();
        Optional<Placed> free = cheapest(wish, options, Double.POSITIVE_INFINITY);
        double cost = free.map(Placed::cost).orElse(Double.POSITIVE_INFINITY);
        if ((wish.need == Need.VITAL || wish.need == Need.WANTED) && displace(wish, options, cost - BEARABLE)) {
            return true;
        }
        free.ifPresent(placed::add);
        if (free.isEmpty()) {
            forgone += switch (wish.need) {
                case PINNED, VITAL -> 2 * TRESPASS;
                case WANTED -> TRESPASS / 2;
                case SPARE -> Labeller.SHORTENING;
            };
        }
        return free.isPresent();
    }

    /** What all the labels have paid for their places, and what was lost with those that found none. */
    double total() {
        return forgone + placed.stream().mapToDouble(Placed::cost).sum();
    }

    /** Whether a tag could stand there. */
    boolean free(Disc tag) {
        return area.contains(tag.bounds())
                && !obstacles.touch(tag)
                && placed.stream().noneMatch(other -> tag.gap(other.place.box()) < 0);
    }

    /** What a tag and its tether would spoil. */
    double clutter(Disc tag, Line2D tether) {
        long struck = placed.stream()
                .filter(other -> other.place.box().crosses(tether))
                .count();
        return obstacles.clutter(tag, tether) + Obstacles.COVERING_A_POINTER * (double) struck;
    }

    /** Moves one label out of the way, if the two then cost less together. It is never made to shorten. */
    private boolean displace(Wish wish, List<Candidate> options, double toBeat) {
        List<Placed> hindering = options.stream()
                .limit(COVETED)
                .filter(option -> option.cost() < toBeat)
                .flatMap(option -> placed.stream().filter(other -> other.movable() && other.hinders(option)))
                .toList();
        for (Placed other : List.copyOf(placed).reversed()) {
            if (hindering.contains(other) && movesLeft-- > 0) {
                int index = placed.indexOf(other);
                placed.remove(index);
                double before = Math.min(TRESPASS, cost(other.place, other.wish, TRESPASS));
                Placed mine = cheapest(wish, options, toBeat).orElse(null);
                if (mine != null) {
                    placed.add(mine);
                    double bearable = before + Math.min(toBeat - mine.cost, Labeller.SHORTENING);
                    Optional<Placed> moved = cheapest(other.wish, other.noShorter(), bearable);
                    if (moved.isPresent()) {
                        placed.add(index, moved.get());
                        return true;
                    }
                    placed.removeLast();
                }
                placed.add(index, other);
            }
        }
        return false;
    }

    private Optional<Placed> cheapest(Wish wish, List<Candidate> options, double toBeat) {
        Candidate best = null;
        double least = toBeat;
        for (Candidate option : options) {
            if (option.cost() >= least) {
                break;
            }
            double cost = cost(option, wish, least);
            if (cost < least) {
                least = cost;
                best = option;
            }
        }
        return best == null ? Optional.empty() : Optional.of(new Placed(wish, options, best, least));
    }

    /** Infinite for a place that it may not take, or that is soon seen to cost more than the one to beat. */
    private double cost(Candidate candidate, Wish wish, double toBeat) {
        Box box = candidate.box();
        if (!box.inside(area)
                || placed.stream().anyMatch(other -> other.place.box().overlaps(box))) {
            return Double.POSITIVE_INFINITY;
        }
        if (wish.need == Need.PINNED) {
            return candidate.cost();
        }
        int trespasses = obstacles.trespasses(candidate, wish);
        if ((trespasses > 0 && wish.need != Need.VITAL) || candidate.cost() + TRESPASS * trespasses >= toBeat) {
            return Double.POSITIVE_INFINITY;
        }
        // The box of a note hides what it covers, where a plate only dims it.
        boolean note = wish.backing == Backing.NOTE;
        double opacity = note ? 4 : 1;
        Box aired = box.grown(2 * NOTE_SPACE, 2 * NOTE_SPACE);
        Box spaced = box.grown(2 * WORD_SPACE, -box.height() / 2);
        double clutter = obstacles.clutter(candidate, opacity) + (note && !aired.inside(area) ? 3 * ABUTTING : 0);
        for (Placed other : placed) {
            Box near = note || other.wish.backing == Backing.NOTE ? aired : spaced;
            trespasses += leads(candidate, other.place.box()) ? 1 : 0;
            clutter += (near.overlaps(other.place.box()) ? ABUTTING : 0)
                    + (leads(other.place, box) ? opacity * Obstacles.COVERING_A_POINTER : 0)
                    + (tangled(candidate.leader(), other.place.leader()) ? Obstacles.COVERING_A_POINTER / 3 : 0);
        }
        boolean refused = (trespasses > 0 && wish.need != Need.VITAL) || (clutter > TIDY && wish.need == Need.SPARE);
        return refused ? Double.POSITIVE_INFINITY : candidate.cost() + TRESPASS * trespasses + clutter;
    }

    private Label label(Placed label) {
        Box box = label.place.box();
        boolean struck = obstacles.strike(box)
                || placed.stream().anyMatch(other -> !other.place.equals(label.place) && leads(other.place, box));
        Backing backing = struck && label.wish.backing == Backing.NONE ? Backing.PLATE : label.wish.backing;
        return new Label(label.place.text(), box, backing, label.place.leader(), label.wish.owner);
    }

    /** Whether a label's leader runs through a box. */
    private static boolean leads(Candidate label, Box through) {
        Line2D leader = label.leader();
        return leader != null && through.crosses(leader);
    }

    private static boolean tangled(@Nullable Line2D one, @Nullable Line2D other) {
        return one != null && other != null && one.intersectsLine(other);
    }
}
