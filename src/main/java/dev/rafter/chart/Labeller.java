package dev.rafter.chart;

import dev.rafter.chart.Candidates.Candidate;
import dev.rafter.chart.Layout.Backing;
import dev.rafter.chart.Layout.Label;
import dev.rafter.chart.Layout.Shaft;
import dev.rafter.chart.Layout.Spot;
import dev.rafter.chart.Layout.Trace;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Places labels one at a time, the most important first. One that finds no room is left out; its card still says it all. */
final class Labeller {
    /** More than this many would not be read, and the time taken stays in proportion to the number of dots. */
    private static final int MOST_OF_A_KIND = 40;

    /** What each step down to a shorter form of a label costs: about as much as crossing three lines. */
    private static final double SHORTENING = 12;

    private static final double NAME_ROOM = 210;
    private static final double NOTE_ROOM = 330;

    private final Panel panel;
    private final Rectangle2D area;
    private final List<Trace> traces;
    private final List<Shaft> shafts;
    private final List<Spot> spots;
    private final Board board;

    /** A speed-up that finds no room on its arrow joins the label of the run that gained it. */
    private final Map<String, String> gains = new HashMap<>();

    Labeller(Panel panel, Rectangle2D area, List<Trace> traces, List<Shaft> shafts, List<Spot> spots) {
        this.panel = panel;
        this.area = area;
        this.traces = traces;
        this.shafts = shafts.reversed().stream().limit(MOST_OF_A_KIND).toList();
        this.spots = spots;
        board = new Board(
                area, spots, traces, this.shafts.stream().map(Shaft::line).toList());
        panel.all(Arrow.class).forEach(arrow -> gains.put(arrow.to(), arrow.gain()));
    }

    List<Label> labels() {
        Map<Boolean, List<Trace>> byBold = traces.stream()
                .filter(trace -> !trace.line().labels().isEmpty())
                .limit(MOST_OF_A_KIND)
                .collect(Collectors.partitioningBy(trace -> trace.line().weight() == Line.Weight.BOLD));
        Map<Boolean, List<Spot>> byNumbered = spots.reversed().stream()
                .filter(spot -> !spot.dot().label().isEmpty())
                .collect(Collectors.partitioningBy(spot -> spot.dot().kind() == Dot.Kind.NUMBERED));
        shafts.forEach(this::pill);
        byBold.getOrDefault(true, List.of()).forEach(this::label);
        panel.notes().reversed().forEach(this::note);
        byNumbered.getOrDefault(true, List.of()).stream().limit(MOST_OF_A_KIND).forEach(this::name);
        byBold.getOrDefault(false, List.of()).forEach(this::label);
        byNumbered.getOrDefault(false, List.of()).stream().limit(MOST_OF_A_KIND).forEach(this::label);
        return board.labels();
    }

    private void pill(Shaft shaft) {
        Phrase gain = Phrase.of(shaft.arrow().gain(), Type.BOLD, shaft.arrow().faded() ? Ink.MUTED : Ink.TEXT);
        board.place(Candidates.on(shaft.line(), gain), Backing.PILL, null)
                .ifPresent(_ -> gains.remove(shaft.arrow().to()));
    }

    private void label(Trace trace) {
        board.place(inAnyForm(trace.line().labels(), form -> Candidates.beside(trace, form)), Backing.NONE, null);
    }

    private void note(String note) {
        List<Phrase> text = Type.SMALL.wrap(note, Math.min(NOTE_ROOM, area.getWidth() * 0.6)).stream()
                .map(line -> Phrase.of(line, Type.SMALL, Ink.MUTED))
                .toList();
        board.place(Candidates.inCorners(area, text), Backing.NONE, null);
    }

    /** A small dot that a numbered one covers gets no label, which would seem to be the numbered one's. */
    private void label(Spot spot) {
        if (numbered()
                .noneMatch(other ->
                        other.centre().distance(spot.centre()) < other.dot().radius())) {
            Phrase label = shortened(spot.dot().label());
            List<Phrase> forms = List.of(label, essence(label));
            board.place(inAnyForm(forms, form -> Candidates.around(spot, form, form)), Backing.NONE, spot);
        }
    }

    /** A run's name repeats its number when it stands far off, or when the dot touches another. */
    private void name(Spot spot) {
        Dot dot = spot.dot();
        Phrase number = Phrase.of(dot.number(), Type.BOLD, dot.ink());
        boolean crowded = numbered()
                .anyMatch(other -> !other.equals(spot)
                        && other.centre().distance(spot.centre()) < other.reach() + spot.reach() + 2);
        Phrase label = shortened(dot.label());
        String gain = gains.get(dot.runId());
        List<Phrase> forms = List.of(gain == null ? label : label.and(gain, Type.BOLD, Ink.TEXT), essence(label));
        board.place(
                inAnyForm(forms, form -> Candidates.around(spot, crowded ? number.and(form) : form, number.and(form))),
                Backing.NONE,
                spot);
    }

    private Stream<Spot> numbered() {
        return spots.stream().filter(spot -> spot.dot().kind() == Dot.Kind.NUMBERED);
    }

    /** The name, and any warning. */
    private static Phrase essence(Phrase label) {
        return new Phrase(Stream.concat(
                        label.parts().stream().limit(1),
                        label.parts().stream().skip(1).filter(part -> part.ink() == Ink.WARNING))
                .toList());
    }

    private static Phrase shortened(Phrase label) {
        return new Phrase(label.parts().stream()
                .map(part -> new Phrase.Part(part.type().fit(part.text(), NAME_ROOM), part.type(), part.ink()))
                .toList());
    }

    private static List<Candidate> inAnyForm(List<Phrase> forms, Function<Phrase, List<Candidate>> places) {
        return IntStream.range(0, forms.size())
                .boxed()
                .flatMap(i -> places.apply(forms.get(i)).stream().map(candidate -> candidate.dearer(i * SHORTENING)))
                .toList();
    }
}
