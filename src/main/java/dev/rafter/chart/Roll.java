package dev.rafter.chart;

import dev.rafter.chart.Layout.Spot;
import dev.rafter.text.Messages;
import dev.rafter.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The runs that a chart had no room to name, in columns. For a crowded chart it is all the rounds, if they fit.
 *
 * @param names down each column in turn
 */
record Roll(List<Phrase> names, int rows, double columnWidth) {
    private static final double GAP = 14;

    /** In a column narrower than this, too little of a name would be left. */
    private static final double NARROWEST = 180;

    static Roll of(Panel panel, Layout layout, double width, int mostRows) {
        Set<String> named = layout.labels().stream()
                .flatMap(label -> Stream.ofNullable(label.owner()))
                .filter(owner -> owner.kind() == Grip.Kind.DOT_LABEL)
                .map(Layout.Owner::id)
                .collect(Collectors.toCollection(HashSet::new));
        List<Dot> all = layout.spots().stream()
                .filter(Spot::numbered)
                .map(Spot::dot)
                .sorted(Comparator.comparingInt((Dot dot) -> dot.number().length())
                        .thenComparing(Dot::number))
                .toList();
        int mostColumns = (int) Math.max(1, (width + GAP) / NARROWEST);
        boolean everyRound = layout.crowded() && all.size() <= mostColumns * mostRows;
        // On a curve, the axes say all that a small dot's label would.
        Stream<Dot> swept = layout.spots().stream()
                .map(Spot::dot)
                .filter(dot -> panel.isRoofline()
                        && (dot.kind() == Dot.Kind.SMALL || dot.kind() == Dot.Kind.PHASE)
                        && !dot.label().isEmpty());
        List<Dot> listed = Stream.concat(all.stream(), swept)
                .filter(dot -> (everyRound && dot.kind() == Dot.Kind.NUMBERED) || !named.contains(dot.key()))
                .toList();
        if (listed.isEmpty()) {
            return new Roll(List.of(), 0, width);
        }
        int shown = listed.size() <= mostColumns * mostRows ? listed.size() : mostColumns * mostRows - 1;
        Map<String, Phrase> origins = origins(panel, all);
        double widest = listed.stream()
                .limit(shown)
                .mapToDouble(dot -> entry(dot, origins, width).width())
                .reduce(1, Math::max);
        int columns = Math.clamp(
                (int) ((width + GAP) / (widest + GAP)),
                Math.min(mostColumns, Math.ceilDiv(listed.size(), mostRows)),
                mostColumns);
        double columnWidth = (width + GAP) / columns;
        var names = new ArrayList<Phrase>();
        listed.stream().limit(shown).forEach(dot -> names.add(entry(dot, origins, columnWidth - GAP)));
        if (shown < listed.size()) {
            names.add(Phrase.of(Messages.get("markup.key.more", listed.size() - shown), Type.SMALL, Ink.MUTED));
        }
        return new Roll(names, Math.ceilDiv(names.size(), columns), columnWidth);
    }

    /** By run: the round before it, and its gain over that. */
    private static Map<String, Phrase> origins(Panel panel, List<Dot> dots) {
        var numbers = new HashMap<String, String>();
        dots.forEach(dot -> numbers.put(dot.runId(), dot.number()));
        var origins = new HashMap<String, Phrase>();
        for (Arrow arrow : panel.all(Arrow.class)) {
            String before = numbers.get(arrow.from());
            if (before != null) {
                origins.put(
                        arrow.to(),
                        Phrase.of(Messages.get("markup.key.from", before, arrow.gain()), Type.SMALL, Ink.MUTED));
            }
        }
        return origins;
    }

    private static Phrase entry(Dot dot, Map<String, Phrase> origins, double room) {
        String name = IntStream.range(0, dot.label().parts().size())
                .filter(i -> i == 0
                        || (i == 1 && dot.kind() == Dot.Kind.PHASE)
                        || dot.label().parts().get(i).ink() == Ink.OTHER_MACHINE)
                .mapToObj(i -> dot.label().parts().get(i).text())
                .collect(Collectors.joining(" · "));
        if (dot.kind() != Dot.Kind.NUMBERED) {
            // It has no number, so it is found by its place.
            Phrase place = Phrase.of(
                    Messages.get(
                            "markup.key.at",
                            Units.number(dot.at().x()),
                            Units.number(dot.at().y())),
                    Type.SMALL,
                    Ink.MUTED);
            return Phrase.of(Type.SMALL.abridge(name, room - place.width() - Phrase.GAP), Type.SMALL, Ink.TEXT)
                    .and(place);
        }
        Phrase number = Phrase.of(dot.number(), Type.SMALL_BOLD, Ink.TEXT);
        Phrase origin = origins.getOrDefault(dot.runId(), Phrase.NONE);
        double left = room - number.and(origin).width() - Phrase.GAP;
        return left >= Math.min(Type.SMALL.width(name), room / 3)
                ? number.and(Type.SMALL.abridge(name, left), Type.SMALL, Ink.TEXT)
                        .and(origin)
                : number.and(Type.SMALL.abridge(name, room - number.width() - Phrase.GAP), Type.SMALL, Ink.TEXT);
    }
}
