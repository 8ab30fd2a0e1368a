package dev.rafter.chart;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One line of lettering, whose parts may differ in weight and colour. */
public record Phrase(List<Part> parts) {
    static final Phrase NONE = new Phrase(List.of());
    static final double GAP = 5;

    public Phrase {
        parts = List.copyOf(parts);
    }

    /**
     * Some words in one style.
     *
     * @param name whether a name given by the user takes their place
     */
    public record Part(String text, Type type, Ink ink, boolean name) {
        public Part {
            text = printable(text);
        }

        Part(String text, Type type, Ink ink) {
            this(text, type, ink, false);
        }
    }

    /** Words that a user may replace. A label with none gets the user's name in front. */
    static Phrase name(String text, Type type, Ink ink) {
        return new Phrase(List.of(new Part(text, type, ink, true)));
    }

    static Phrase of(String text, Type type, Ink ink) {
        return NONE.and(text, type, ink);
    }

    /** Neither XML nor a PDF font can hold control characters, and the invisible ones can reorder a line. */
    static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ")
                .replaceAll("\\p{Cf}", "")
                .replaceAll("[\\p{Cs}\\p{Cn}]", "?");
    }

    Phrase and(String text, Type type, Ink ink) {
        return new Phrase(Stream.concat(parts.stream(), Stream.of(new Part(text, type, ink)))
                .toList());
    }

    Phrase and(Phrase rest) {
        return new Phrase(Stream.concat(parts.stream(), rest.parts.stream()).toList());
    }

    boolean isEmpty() {
        return parts.isEmpty();
    }

    String text() {
        return parts.stream().map(Part::text).collect(Collectors.joining(" "));
    }

    double width() {
        return parts.stream()
                        .mapToDouble(part -> part.type.width(part.text) + GAP)
                        .sum()
                - GAP;
    }

    double height() {
        return parts.stream().mapToDouble(part -> part.type.height()).max().orElse(0);
    }
}
