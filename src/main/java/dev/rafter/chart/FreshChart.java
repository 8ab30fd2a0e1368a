package dev.rafter.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.Plot;

/**
 * A chart that assumes nothing of its surface's state. ChartCanvas resets its canvas after each drawing but keeps its
 * FXGraphics2D, which then skips any paint, stroke or font that it believes is still set: a background could be black.
 */
final class FreshChart extends JFreeChart {
    private static final long serialVersionUID = 1;

    FreshChart(Plot plot) {
        super(null, null, plot, false);
    }

    @Override
    public void draw(Graphics2D g2, Rectangle2D area, Point2D anchor, ChartRenderingInfo info) {
        g2.setPaint(Color.MAGENTA);
        g2.setStroke(new BasicStroke(9));
        g2.setFont(DEFAULT_TITLE_FONT);
        super.draw(g2, area, anchor, info);
    }
}
