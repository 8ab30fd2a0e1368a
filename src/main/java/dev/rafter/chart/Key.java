package dev.rafter.chart;

import dev.rafter.chart.Dot.Trait;
import dev.rafter.model.json.Json;
import dev.rafter.text.Messages;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;

/** Explains, beneath an export, those signs on it that the window explains on hover. */
record Key(List<Entry> entries) {
    static final double ROW = 24;
    private static final double SIGN = 30;
    private static final double GAP = 18;

    /** One sign, and where it stands from the key's top left. */
    record Entry(Element sign, Phrase meaning, double x, int row) {}

    /**
     * For a page. It also names the runs whose labels find no room on the chart, so it needs the chart's size.
     *
     * @param width of the chart, and of the key
     * @param height of the chart and the key together
     */
    static Key of(Figure figure, Viewport view, Look look, double width, double height) {
        return of(figure, width);
    }

    static Key of(Figure figure, double width) {
        var meanings = new LinkedHashMap<String, Element>();
        for (Dot dot : figure.main().all(Dot.class)) {
            if (dot.kind() == Dot.Kind.HOLLOW) {
                meanings.putIfAbsent(dot.is(Trait.REQUESTED) ? "requested" : "other-level", sample(dot, Set.of()));
            } else if (dot.kind() == Dot.Kind.NUMBERED || !dot.traits().isEmpty()) {
                if (dot.kind() == Dot.Kind.NUMBERED) {
                    meanings.putIfAbsent("run", sample(dot, Set.of()));
                }
                dot.traits().stream()
                        .sorted()
                        .forEach(trait -> meanings.putIfAbsent(Json.id(trait), sample(dot, Set.of(trait))));
            }
        }
        figure.main().all(Arrow.class).forEach(arrow -> meanings.putIfAbsent("arrow", arrow));
        var entries = new ArrayList<Entry>();
        double x = 0;
        int row = 0;
        for (var meaning : meanings.entrySet()) {
            Phrase words = Phrase.of(
                    Messages.get((Set.of("other-machine", "baseline").contains(meaning.getKey())
                                    ? "markup.key."
                                    : "chart.key.")
                            + meaning.getKey()),
                    Type.SMALL,
                    Ink.MUTED);
            if (x + SIGN + words.width() > width) {
                x = 0;
                row++;
            }
            entries.add(new Entry(meaning.getValue(), words, x, row));
            x += SIGN + words.width() + GAP;
        }
        return new Key(entries);
    }

    double height() {
        return entries.isEmpty() ? 0 : ROW * (entries.getLast().row + 1);
    }

    void paint(Pen pen, double left, double top) {
        var painter = new Painter(pen);
        for (Entry entry : entries) {
            double x = left + entry.x;
            double y = top + ROW * (entry.row + 0.5);
            var across = new Line2D.Double(x, y, x + SIGN - 6, y);
            switch (entry.sign) {
                case Dot dot ->
                    painter.spot(new Layout.Spot(dot, new Point2D.Double(x + SIGN - 5 - dot.reach(), y), 0, 0));
                case Arrow _ -> painter.arrow(across, false);
                case Line line -> painter.line(across, line.ink(), line.weight());
            }
            pen.writeFrom(entry.meaning, x + SIGN, y);
        }
    }

    private static Dot sample(Dot dot, Set<Trait> traits) {
        Dot.Kind kind = dot.kind() == Dot.Kind.HOLLOW ? Dot.Kind.HOLLOW : Dot.Kind.SMALL;
        return new Dot(
                dot.at(),
                kind == Dot.Kind.HOLLOW ? dot.ink() : Ink.MUTED,
                kind,
                traits,
                "",
                Phrase.NONE,
                null,
                dot.card());
    }
}
