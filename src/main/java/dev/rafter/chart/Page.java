package dev.rafter.chart;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;

/**
 * A figure that stands alone on a sheet of a physical size. It is painted in the pixels of the window's chart.
 *
 * @param scale points to one such pixel
 */
record Page(Figure figure, Viewport view, Print print, Surround words, double scale, int heightPoints) {
    /** Of a sheet whose height is fixed. */
    private static final double LEAST_CHART_SHARE = 0.6;

    private static final double SHRINK = 0.95;

    /** A column grows to hold its words. On a page or a slide they get smaller first, down to the least size. */
    static Page of(Figure figure, Viewport view, Print print) {
        Preset preset = print.preset();
        double height = preset.heightPoints();
        for (double scale = preset.scale(); ; scale *= SHRINK) {
            Surround words = Surround.of(figure, print, preset.widthPoints() / scale - 2 * margin(preset));
            double taken = scale * (words.above() + words.beneath() + 2 * margin(preset));
            double needed = taken + (preset.isColumn() ? 1 : LEAST_CHART_SHARE) * height;
            if (needed <= height || preset.isColumn() || scale * SHRINK * Type.smallest() < Preset.LEAST_TYPE_POINTS) {
                return new Page(figure, view, print, words, scale, (int) Math.ceil(Math.max(height, needed)));
            }
        }
    }

    PaperSize size() {
        return new PaperSize(print.preset().widthPoints(), heightPoints, scale * Type.smallest());
    }

    double width() {
        return print.preset().widthPoints() / scale;
    }

    double height() {
        return heightPoints / scale;
    }

    void paint(Graphics2D g2) {
        g2.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g2.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g2.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        var pen = new Pen(g2, print.palette());
        // Past the edges, so that rounding to whole pixels leaves no line of another colour.
        pen.fill(new Rectangle2D.Double(-1, -1, width() + 2, height() + 2), Ink.PAPER);
        new Drawing(figure, view, new Look(print.palette(), print.spreadBars()))
                .chart()
                .draw(g2, chartArea());
        double margin = margin(print.preset());
        words.paint(pen, margin, margin, height() - margin);
    }

    /** The chart keeps a blank of its own at each side, which takes the place of the margin. */
    Rectangle2D chartArea() {
        double margin = margin(print.preset());
        double left = margin - 10;
        double top = margin + words.above();
        return new Rectangle2D.Double(left, top, width() - 2 * left, height() - margin - words.beneath() - top);
    }

    /** A paper has margins of its own. */
    private static double margin(Preset preset) {
        return preset.isColumn() ? 4 : 14;
    }
}
