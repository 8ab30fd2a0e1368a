package dev.rafter.chart;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.util.ArrayList;
import java.util.List;

/** The sizes and weights of lettering. Text is measured here for every surface, so that all get the same layout. */
public enum Type {
    SMALL(11, false),
    SMALL_BOLD(11, true),
    PLAIN(12, false),
    BOLD(12, true),
    AXIS(13, false),
    TITLE(16, true);

    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

    /** Whole, because the JavaFX surface rounds it. */
    private final int size;

    private final boolean bold;

    Type(int size, boolean bold) {
        this.size = size;
        this.bold = bold;
    }

    /** A stretch of text in one font. */
    record Piece(String text, Font font) {
        double width() {
            return font.getStringBounds(text, UNHINTED).getWidth();
        }
    }

    private static final class Faces {
        static final Font REGULAR = Fonts.SANS.load();
        static final Font HEAVY = Fonts.SANS_BOLD.load().deriveFont(Font.BOLD);
    }

    /** The size of the smallest lettering on any figure, in its pixels. */
    public static int smallest() {
        return SMALL.size;
    }

    double height() {
        return size;
    }

    /** From the middle of a line of text down to its baseline. */
    double drop() {
        return 0.35 * size;
    }

    double width(String text) {
        return pieces(text).stream().mapToDouble(Piece::width).sum();
    }

    /** What the bundled font lacks goes to the system's fonts, so that the rest of the text is unaffected. */
    List<Piece> pieces(String text) {
        Font own = (bold ? Faces.HEAVY : Faces.REGULAR).deriveFont((float) size);
        var pieces = new ArrayList<Piece>();
        for (int start = 0, end = 0; start < text.length(); start = end) {
            boolean covered = own.canDisplay(text.codePointAt(start));
            while (end < text.length() && own.canDisplay(text.codePointAt(end)) == covered) {
                end = text.offsetByCodePoints(end, 1);
            }
            Font font = covered ? own : new Font(Font.SANS_SERIF, own.getStyle(), size);
            pieces.add(new Piece(text.substring(start, end), font));
        }
        return pieces;
    }

    /** The text, cut short with an ellipsis if it is wider than the room. */
    String fit(String text, double room) {
        if (width(text) <= room) {
            return text;
        }
        int end = 0;
        while (width(text.substring(0, text.offsetByCodePoints(end, 1)) + "…") <= room) {
            end = text.offsetByCodePoints(end, 1);
        }
        return text.substring(0, end).stripTrailing() + "…";
    }

    /** Breaks at spaces. */
    List<String> wrap(String text, double room) {
        var lines = new ArrayList<String>();
        for (String word : text.split(" ", -1)) {
            if (!lines.isEmpty() && width(lines.getLast() + " " + word) <= room) {
                lines.add(lines.removeLast() + " " + word);
            } else {
                lines.add(fit(word, room));
            }
        }
        return lines;
    }
}
