package dev.rafter.lesson;

import org.jspecify.annotations.Nullable;

/** A stretch of a paragraph in one style. One that quotes a figure has no text until the page is read. */
public record Span(Style style, String text, @Nullable Quote quote) {
    public enum Style {
        PLAIN,
        EMPHASIS,
        STRONG,
        CODE,
        /** What the machine or a run has to say, as against the author. */
        FIGURE
    }

    static Span of(Style style, String text) {
        return new Span(style, text, null);
    }
}
