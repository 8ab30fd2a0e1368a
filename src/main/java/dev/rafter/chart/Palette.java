package dev.rafter.chart;

import java.awt.Color;

/** The greys are those of the window's Primer themes. The levels have Okabe and Ito's colour-blind safe hues. */
public enum Palette {
    LIGHT,
    DARK,
    /** Black and greys on white, for print. Dashes and shapes tell the levels apart. */
    GREY;

    Color colour(Ink ink) {
        return switch (ink) {
            case PAPER -> either(0xffffff, 0x0d1117);
            case GRID -> either(0xeaeef2, 0x21262d);
            case BORDER -> either(0xd0d7de, 0x484f58);
            case MUTED -> either(0x59636e, 0x9198a1);
            case TEXT -> either(0x1f2328, 0xe6edf3);
            case ACCENT -> either(0x0969da, 0x58a6ff);
            case WARNING -> either(0xcf222e, 0xff7b72);
            case OTHER_MACHINE -> either(0x7a5c00, 0xd4b24c);
            // No device has both.
            case SHARED, L1 -> either(0x0072b2, 0x56b4e9);
            case L2 -> either(0x009e73, 0x1fbf92);
            case L3 -> either(0xcc79a7, 0xdb93bb);
            case DRAM -> either(0xd55e00, 0xf0883e);
        };
    }

    /** Small type needs more contrast with white than a line does. */
    Color lettering(Ink ink) {
        boolean pale = this == LIGHT && (ink == Ink.L2 || ink == Ink.L3 || ink == Ink.DRAM);
        return pale ? mix(colour(ink), Color.BLACK, ink == Ink.L3 ? 0.22 : 0.12) : colour(ink);
    }

    /** Mixed with the paper and not translucent, so that it prints the same from every format. */
    Color faded(Ink ink) {
        return mix(colour(ink), colour(Ink.PAPER), 0.5);
    }

    private Color either(int light, int dark) {
        return new Color(this == DARK ? dark : light);
    }

    private static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) (from.getRed() + share * (to.getRed() - from.getRed())),
                (int) (from.getGreen() + share * (to.getGreen() - from.getGreen())),
                (int) (from.getBlue() + share * (to.getBlue() - from.getBlue())));
    }
}
