package dev.rafter.ui.chart;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.XYPlot;

/** A chart that is laid out for a smaller surface and drawn larger. Scaling the canvas instead would blur it. */
final class Magnified extends JFreeChart {
    private static final long serialVersionUID = 1;

    private final JFreeChart chart;
    private final double times;

    Magnified(JFreeChart chart, double times) {
        super(null, null, new XYPlot(), false);
        this.chart = chart;
        this.times = times;
    }

    @Override
    public void draw(Graphics2D g2, Rectangle2D area, Point2D anchor, ChartRenderingInfo info) {
        AffineTransform before = g2.getTransform();
        g2.scale(times, times);
        chart.draw(g2, new Rectangle2D.Double(0, 0, area.getWidth() / times, area.getHeight() / times), anchor, info);
        g2.setTransform(before);
    }
}
