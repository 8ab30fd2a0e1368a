package dev.rafter.chart;

import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleInsets;

/** A figure as a JFreeChart, at one zoom and in one palette. Once the chart has been drawn, it knows what is where. */
public final class Drawing {
    static final double TOP_MARGIN = 14;
    static final double RIGHT_MARGIN = 22;

    /** How far the pointer may miss by, in pixels. */
    private static final double SLACK = 4;

    private final List<PanelPlot> plots = new ArrayList<>();
    private final JFreeChart chart;

    public Drawing(Figure figure, Viewport view, Palette palette) {
        plots.add(new PanelPlot(figure.main(), view, palette));
        XYPlot plot = switch (figure) {
            case Figure.Single _ -> plots.getFirst();
            case Figure.Stacked stacked -> {
                plots.add(new PanelPlot(
                        stacked.strip(),
                        new Viewport(view.x(), stacked.strip().y().home()),
                        palette));
                var both = new CombinedDomainXYPlot(new RoundAxis(figure.main().x(), view.x(), palette));
                both.add(plots.getFirst(), 2);
                both.add(plots.getLast(), 1);
                both.setAxisOffset(RectangleInsets.ZERO_INSETS);
                both.setGap(18);
                yield both;
            }
        };
        plot.setInsets(new RectangleInsets(TOP_MARGIN, 10, 6, RIGHT_MARGIN));
        chart = new FreshChart(plot);
        chart.setBackgroundPaint(palette.colour(Ink.PAPER));
        chart.getRenderingHints().put(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    public JFreeChart chart() {
        return chart;
    }

    /** The pixels between the main panel's axes. Empty until it has been drawn with room for them. */
    public Optional<Rectangle2D> area() {
        return plots.getFirst().layout().map(Layout::area);
    }

    /** The nearest dot within reach of a pixel, or else the nearest line. */
    public Optional<Hotspot> hotspotAt(double x, double y) {
        var pointer = new Point2D.Double(x, y);
        return layouts().stream()
                .flatMap(layout -> layout.spots().reversed().stream())
                .filter(spot -> spot.centre().distance(pointer) <= spot.dot().radius() + SLACK)
                .min(Comparator.comparingDouble(spot -> spot.centre().distance(pointer)))
                .map(Drawing::hotspot)
                .or(() -> lineAt(pointer));
    }

    /** A run's own dot, if it is in sight. */
    public Optional<Hotspot> hotspotOf(String runId) {
        return layouts().stream()
                .flatMap(layout -> layout.spots().stream())
                .filter(spot -> runId.equals(spot.dot().runId()) && spot.dot().kind() != Dot.Kind.HOLLOW)
                .findFirst()
                .map(Drawing::hotspot);
    }

    List<Layout> layouts() {
        return plots.stream().flatMap(plot -> plot.layout().stream()).toList();
    }

    private Optional<Hotspot> lineAt(Point2D pointer) {
        Hotspot nearest = null;
        double least = SLACK;
        for (Layout.Trace trace :
                layouts().stream().flatMap(layout -> layout.traces().stream()).toList()) {
            Card card = trace.line().card();
            for (Line2D segment : trace.segments()) {
                double distance = segment.ptSegDist(pointer);
                if (card != null && distance < least && Layout.length(segment) > 0) {
                    least = distance;
                    double along = Math.sqrt(Math.max(0, pointer.distanceSq(segment.getP1()) - distance * distance));
                    Point2D foot = Layout.along(segment, along);
                    nearest = new Hotspot(card, null, foot.getX(), foot.getY(), 2);
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    private static Hotspot hotspot(Layout.Spot spot) {
        return new Hotspot(
                spot.dot().card(),
                spot.dot().runId(),
                spot.centre().getX(),
                spot.centre().getY(),
                spot.reach());
    }
}
