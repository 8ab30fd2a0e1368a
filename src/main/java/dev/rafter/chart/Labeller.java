package dev.rafter.chart;

import dev.rafter.chart.Candidates.Candidate;
import dev.rafter.chart.Layout.Backing;
import dev.rafter.chart.Layout.Label;
import dev.rafter.chart.Layout.Shaft;
import dev.rafter.chart.Layout.Spot;
import dev.rafter.chart.Layout.Trace;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Places labels one at a time, the most important first. A label never covers another, a dot or the edge, and pays for
 * each line that it crosses. One that finds no room is left out; its card still says it all.
 */
final class Labeller {
    /** More than this many would not be read, and the time taken stays in proportion to the number of dots. */
    private static final int MOST_OF_A_KIND = 40;

    private static final double CROSSING = 5;
    private static final double NAME_ROOM = 210;
    private static final double NOTE_ROOM = 330;

    private final Panel panel;
    private final Rectangle2D area;
    private final List<Trace> traces;
    private final List<Shaft> shafts;
    private final List<Spot> spots;
    private final List<Line2D> lines = new ArrayList<>();
    private final List<Line2D> pointers = new ArrayList<>();
    private final List<Label> placed = new ArrayList<>();

    Labeller(Panel panel, Rectangle2D area, List<Trace> traces, List<Shaft> shafts, List<Spot> spots) {
        this.panel = panel;
        this.area = area;
        this.traces = traces;
        this.shafts = shafts.reversed().stream().limit(MOST_OF_A_KIND).toList();
        this.spots = spots;
        traces.forEach(trace -> lines.addAll(trace.segments()));
        this.shafts.forEach(shaft -> pointers.add(shaft.line()));
    }

    List<Label> labels() {
        // A speed-up that finds no room on its arrow joins the label of the run that gained it.
        var gains = new HashMap<String, String>();
        panel.all(Arrow.class).forEach(arrow -> gains.put(arrow.to(), arrow.gain()));
        shafts.stream()
                .filter(this::pill)
                .forEach(shaft -> gains.remove(shaft.arrow().to()));
        traces.forEach(this::label);
        panel.notes().reversed().forEach(this::note);
        spots.reversed().stream()
                .filter(spot -> !spot.dot().label().isEmpty())
                .limit(MOST_OF_A_KIND)
                .forEach(spot -> label(spot, gains.get(spot.dot().runId())));
        return List.copyOf(placed);
    }

    private boolean pill(Shaft shaft) {
        Phrase gain = Phrase.of(shaft.arrow().gain(), Type.BOLD, shaft.arrow().faded() ? Ink.MUTED : Ink.TEXT);
        return place(List.of(gain), Candidates.on(shaft.line(), gain), Backing.PILL, shaft.line());
    }

    private void label(Trace trace) {
        for (Phrase phrase : trace.line().labels()) {
            if (place(List.of(phrase), Candidates.beside(trace, phrase), Backing.NONE, null)) {
                return;
            }
        }
    }

    private void note(String note) {
        List<Phrase> text = Type.SMALL.wrap(note, Math.min(NOTE_ROOM, area.getWidth() * 0.55)).stream()
                .map(line -> Phrase.of(line, Type.SMALL, Ink.MUTED))
                .toList();
        double width = text.stream().mapToDouble(Phrase::width).max().orElse(0) + 2 * Candidates.PADDING;
        place(text, Candidates.inCorners(area, width, text.size() * (Type.SMALL.height() + 2)), Backing.NONE, null);
    }

    private void label(Spot spot, @Nullable String gain) {
        Dot dot = spot.dot();
        boolean numbered = dot.kind() == Dot.Kind.NUMBERED;
        if (!numbered && hidden(spot)) {
            return;
        }
        Phrase number = numbered && crowded(spot) ? Phrase.of(dot.number(), Type.BOLD, dot.ink()) : Phrase.NONE;
        Phrase.Part first = dot.label().parts().getFirst();
        Phrase name = number.and(first.type().fit(first.text(), NAME_ROOM), first.type(), first.ink());
        Phrase full = name.and(new Phrase(dot.label().parts().stream().skip(1).toList()));
        List<Phrase> forms = numbered
                ? List.of(gain == null ? full : full.and(gain, Type.BOLD, Ink.TEXT), full, name, number)
                : List.of(full);
        for (Phrase form : forms) {
            if (!form.isEmpty() && place(List.of(form), Candidates.around(spot, form), Backing.NONE, null)) {
                return;
            }
        }
    }

    /** Whether a numbered dot covers it, so that a label would seem to be that dot's. */
    private boolean hidden(Spot spot) {
        return neighbours(spot)
                .anyMatch(other ->
                        other.centre().distance(spot.centre()) < other.dot().radius());
    }

    /** Whether it touches another numbered dot, so that its label must say which of them it names. */
    private boolean crowded(Spot spot) {
        return neighbours(spot)
                .anyMatch(other -> other.centre().distance(spot.centre()) < other.reach() + spot.reach() + 2);
    }

    private Stream<Spot> neighbours(Spot spot) {
        return spots.stream().filter(other -> other.dot().kind() == Dot.Kind.NUMBERED && !other.equals(spot));
    }

    private boolean place(List<Phrase> text, List<Candidate> candidates, Backing backing, @Nullable Line2D own) {
        Candidate best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Candidate candidate : candidates) {
            if (candidate.cost() < least && free(candidate)) {
                double cost = candidate.cost() + CROSSING * crossings(candidate.box(), own) + tangle(candidate);
                if (cost < least) {
                    least = cost;
                    best = candidate;
                }
            }
        }
        if (best == null) {
            return false;
        }
        boolean plate = backing == Backing.NONE && crossings(best.box(), own) > 0;
        placed.add(new Label(text, best.box(), plate ? Backing.PLATE : backing, best.leader()));
        if (best.leader() != null) {
            pointers.add(best.leader());
        }
        return true;
    }

    private boolean free(Candidate candidate) {
        Box box = candidate.box();
        Line2D leader = candidate.leader();
        return box.inside(area)
                && placed.stream()
                        .noneMatch(label -> label.box().overlaps(box)
                                || (leader != null && label.box().crosses(leader)))
                && spots.stream()
                        .noneMatch(spot -> box.distance(spot.centre()) < spot.reach() || box.distance(spot.tip()) < 4);
    }

    /** Covering an arrow or a leader loses more than covering a roof, which the eye continues. */
    private long crossings(Box box, @Nullable Line2D own) {
        return lines.stream().filter(box::crosses).count()
                + 3
                        * pointers.stream()
                                .filter(line -> !line.equals(own) && box.crosses(line))
                                .count();
    }

    /** The cost of seeming to belong to another dot: by standing next to it, or by a leader that runs over it. */
    private double tangle(Candidate candidate) {
        Line2D leader = candidate.leader();
        long near = spots.stream()
                .filter(spot -> spot.dot().kind() != Dot.Kind.LANDMARK)
                .filter(spot -> candidate.box().distance(spot.centre()) < spot.reach() + 10
                        || (leader != null
                                && leader.ptSegDist(spot.centre()) < spot.dot().radius()))
                .limit(4)
                .count();
        return 2.0 * (leader == null ? Math.max(0, near - 1) : 2 * near);
    }
}
