package dev.rafter.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.Plot;
import org.jspecify.annotations.Nullable;

/**
 * A chart that assumes nothing of its surface's state. ChartCanvas resets its canvas after each drawing but keeps its
 * FXGraphics2D, which then skips any paint, stroke or font that it believes is still set: a background could be black.
 */
final class FreshChart extends JFreeChart {
    private static final long serialVersionUID = 1;
    private static final double TITLE_TOP = 8;
    private static final double TITLE_SIDE = 20;
    private static final int MOST_TITLE_LINES = 2;

    private final String heading;
    private final Palette palette;
    private transient @Nullable Box headingBox;

    /** @param heading empty for none. It is lettered here because JFreeChart's own titles reach a file as outlines */
    FreshChart(Plot plot, String heading, Palette palette) {
        super(null, null, plot, false);
        this.heading = heading;
        this.palette = palette;
        setBackgroundPaint(palette.colour(Ink.PAPER));
    }

    @Override
    public void draw(Graphics2D g2, Rectangle2D area, Point2D anchor, ChartRenderingInfo info) {
        g2.setPaint(Color.MAGENTA);
        g2.setStroke(new BasicStroke(9));
        g2.setFont(DEFAULT_TITLE_FONT);
        if (heading.isEmpty()) {
            super.draw(g2, area, anchor, info);
            return;
        }
        double line = Type.TITLE.height() + Block.LEADING;
        Block block = Block.of(
                heading,
                Type.TITLE,
                Ink.TEXT,
                Candidates.PADDING,
                area.getWidth() - 2 * TITLE_SIDE,
                (MOST_TITLE_LINES + 0.5) * line);
        Box box = block.at(area.getCenterX(), area.getMinY() + TITLE_TOP + block.height() / 2);
        var pen = new Pen(g2, palette);
        double taken = Math.floor(TITLE_TOP + block.height() - Drawing.TOP_MARGIN / 2);
        pen.fill(area, Ink.PAPER);
        super.draw(
                g2,
                new Rectangle2D.Double(area.getX(), area.getY() + taken, area.getWidth(), area.getHeight() - taken),
                anchor,
                info);
        g2.setFont(DEFAULT_TITLE_FONT);
        g2.setPaint(Color.MAGENTA);
        for (int i = 0; i < block.lines().size(); i++) {
            pen.write(
                    block.lines().get(i), box.x(), box.y() + (i - (block.lines().size() - 1) / 2.0) * line, 0);
        }
        headingBox = box;
    }

    Optional<Box> headingBox() {
        return Optional.ofNullable(headingBox);
    }
}
