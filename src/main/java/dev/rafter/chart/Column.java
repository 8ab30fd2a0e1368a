package dev.rafter.chart;

import org.jspecify.annotations.Nullable;

/**
 * A bar of a ratio, which rises or falls from 1.
 *
 * @param across its left and right edges
 * @param noise the ratios that cannot be told from its own
 * @param real false for a difference within noise, whose bar is only an outline
 * @param gain with {@code size}, the words above it
 * @param runId with {@code phase}, what a click on it selects
 */
public record Column(
        Span across,
        double ratio,
        Span noise,
        boolean real,
        Series series,
        String gain,
        String size,
        String runId,
        @Nullable String phase,
        Card card)
        implements Element {
    /** They differ in lightness and in pattern, so that none needs colour. */
    public enum Fill {
        PALE,
        HATCHED,
        SOLID
    }

    /** The bars that look alike, as the legend names them. */
    public record Series(String name, Fill fill, boolean selected) {}
}
