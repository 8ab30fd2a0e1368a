package dev.rafter.chart;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;

/**
 * The look of lines. Each meaning has a cue that is not a colour: a theoretical roof is thin and dashed, a hypothetical
 * one is crossed, a second machine's is double, and in greyscale each level has its own dashes.
 */
record Strokes(Pen pen) {
    private static final float[] SOLID = {};

    void line(Shape line, Ink ink, Line.Weight weight) {
        Palette palette = pen.palette();
        Color colour = palette.colour(ink);
        float[] dashes = palette == Palette.GREY ? dashes(ink) : SOLID;
        switch (weight) {
            case BOLD -> pen.stroke(line, colour, palette == Palette.GREY ? 1.9 : 2.2, dashes);
            case THIN -> pen.stroke(line, colour, ink == Ink.MUTED ? 0.9 : 1.2, dashes);
            case FAINT -> pen.stroke(line, palette.faded(ink), 1.2, dashes);
            case DASHED ->
                pen.stroke(
                        line,
                        colour,
                        palette == Palette.GREY ? 0.8 : 1,
                        palette == Palette.GREY ? new float[] {3.5f, 2.5f} : new float[] {6, 4});
            case DOTTED -> pen.stroke(line, colour, 1, 1.5f, 3);
            case OTHER_MACHINE -> {
                pen.stroke(line, colour, 3.4, dashes);
                pen.stroke(line, Ink.PAPER, 1.6);
            }
            case HYPOTHETICAL -> {
                pen.stroke(line, colour, 1.5, 10, 4);
                pen.stroke(line, colour, 6, 0.001f, 4.3f, 1.4f, 8.299f);
            }
        }
    }

    /** One path, so that the dashes run on round its bends. */
    static Shape joined(List<Line2D> segments) {
        var path = new Path2D.Double();
        for (Line2D segment : segments) {
            path.append(segment, segment.getP1().equals(path.getCurrentPoint()));
        }
        return path;
    }

    /** The nearer the core, the more broken the line. */
    private static float[] dashes(Ink ink) {
        return switch (ink) {
            case SHARED, L1 -> new float[] {2, 2.6f};
            case L2 -> new float[] {8, 4};
            case L3 -> new float[] {15, 3, 2, 3};
            default -> SOLID;
        };
    }
}
