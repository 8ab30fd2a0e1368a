package dev.rafter.chart;

import dev.rafter.model.Anchor;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleInsets;
import org.jspecify.annotations.Nullable;

/** A figure as a JFreeChart, at one zoom and in one palette. Once the chart has been drawn, it knows what is where. */
public final class Drawing {
    static final double TOP_MARGIN = 14;
    static final double RIGHT_MARGIN = 22;

    /** How far the pointer may miss by, in pixels. */
    private static final double SLACK = 4;

    private final List<PanelPlot> plots = new ArrayList<>();
    private final JFreeChart chart;
    private final Figure figure;
    private final Viewport view;

    public Drawing(Figure figure, Viewport view, Palette palette) {
        this(figure, view, new Look(palette, false));
    }

    /** With the user's title above it, if there is one. */
    public Drawing(Figure figure, Viewport view, Look look) {
        this.figure = figure;
        this.view = view;
        Palette palette = look.palette();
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

    /** With no title, since the page has its own. */
    static Drawing onPage(Figure figure, Viewport view, Look look) {
        return new Drawing(figure, view, look);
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

    /** The place at a pixel of the main panel, tied to a run if it is on that run's dot. Empty outside the panel. */
    public Optional<Anchor> anchorAt(double x, double y) {
        var pointer = new Point2D.Double(x, y);
        return plots.getFirst()
                .layout()
                .flatMap(layout -> layout.spots().reversed().stream()
                        .filter(spot -> spot.dot().runId() != null && spot.dot().kind() != Dot.Kind.HOLLOW)
                        .filter(spot -> spot.centre().distance(pointer) <= spot.reach())
                        .findFirst()
                        .map(spot -> {
                            Point at = spot.dot().at();
                            // A run with no traffic has an infinite intensity, which no file can hold.
                            return anchor(
                                    Double.isFinite(at.x())
                                            ? at
                                            : new Point(view.x().high(), at.y()),
                                    spot.dot().runId());
                        })
                        .or(() -> Optional.of(pointer)
                                .filter(layout.area()::contains)
                                .map(_ -> anchor(projection(layout).point(pointer), null))));
    }

    /** Where a place lies, which may be outside the panel. Empty until it has been drawn. */
    public Optional<Point2D> pixelOf(Anchor anchor) {
        Panel main = figure.main();
        return plots.getFirst()
                .layout()
                .map(layout -> projection(layout)
                        .pixel(figure.runDots().stream()
                                .filter(dot -> Objects.equals(dot.runId(), anchor.run()))
                                .findFirst()
                                .map(Dot::at)
                                .orElseGet(() -> new Point(
                                        anchor.x() / main.x().unit(),
                                        anchor.y() / main.y().unit()))));
    }

    /** All that can be picked on the main panel, the topmost first. */
    public List<Grip> grips() {
        return plots.getFirst().layout().stream()
                .flatMap(layout -> Grips.of(layout).stream())
                .sorted(Comparator.comparing(Grip::kind))
                .toList()
                .reversed();
    }

    private Anchor anchor(Point at, @Nullable String runId) {
        return new Anchor(
                at.x() * figure.main().x().unit(), at.y() * figure.main().y().unit(), runId);
    }

    private Projection projection(Layout layout) {
        return new Projection(figure.main(), view, layout.area());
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
