package dev.rafter.chart;

import java.util.List;

/**
 * The names along a bottom axis. They stand level over their details, or slant where they would touch.
 *
 * @param slot the pixels from one name to the next
 */
record NameRow(List<Axis.Name> names, double slot) {
    private static final double SLANT = Math.toRadians(-40);
    private static final double LONGEST = 96;
    private static final double LINE = 14;

    /** What it needs beyond one line of figures. */
    double extraHeight() {
        return names.isEmpty()
                ? 0
                : level()
                        ? LINE
                        : -Math.sin(SLANT)
                                        * names.stream()
                                                .mapToDouble(
                                                        name -> slanted(name).width())
                                                .max()
                                                .orElse(0)
                                - 4;
    }

    /** Writes the one that belongs at this pixel of the axis's line. */
    void write(Pen pen, Axis.Name name, double x, double foot) {
        if (level()) {
            pen.write(
                    Phrase.of(
                            name.text(), Type.PLAIN.width(name.text()) + 4 < slot ? Type.PLAIN : Type.SMALL, Ink.TEXT),
                    x,
                    foot + 13,
                    0);
            pen.write(Phrase.of(name.detail(), Type.SMALL, Ink.MUTED), x, foot + 13 + LINE, 0);
        } else {
            Phrase phrase = slanted(name);
            double half = phrase.width() / 2;
            pen.write(phrase, x + 4 - half * Math.cos(SLANT), foot + 9 - half * Math.sin(SLANT), SLANT);
        }
    }

    private boolean level() {
        return names.stream()
                .allMatch(name -> Math.max(Type.SMALL.width(name.text()), Type.SMALL.width(name.detail())) + 4 < slot);
    }

    private static Phrase slanted(Axis.Name name) {
        return Phrase.of(Type.SMALL.abridge(name.text(), LONGEST), Type.SMALL, Ink.TEXT)
                .and(name.detail(), Type.SMALL, Ink.MUTED);
    }
}
