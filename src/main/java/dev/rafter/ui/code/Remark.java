package dev.rafter.ui.code;

import dev.rafter.model.Finding;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something said about a line of the text in sight.
 *
 * @param line from 1; 0 when it is about the whole text, or its line has been changed since
 * @param column from 1; 0 for the whole line
 * @param length in characters; 0 when unknown
 */
record Remark(
        Kind kind,
        int line,
        int column,
        int length,
        String message,
        @Nullable Finding finding) {

    /** The gravest first. */
    enum Kind {
        ERROR,
        FAILURE,
        FINDING,
        WARNING;

        String style() {
            return name().toLowerCase(Locale.ROOT) + "-mark";
        }
    }

    /** The characters of its line to underline: from, and up to. */
    record Span(int from, int to) {}

    /** A compiler points past the end of a line for what is missing there, which then marks the last character. */
    Span spanIn(String text) {
        int end = text.stripTrailing().length();
        if (column == 0 || end == 0) {
            return new Span(Math.min(end, text.length() - text.stripLeading().length()), end);
        }
        int from = Math.min(column, end) - 1;
        return new Span(from, Math.min(end, from + Math.max(1, length)));
    }
}
