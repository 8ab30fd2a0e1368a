package dev.rafter.chart;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Optional;
import org.jfree.chart.util.LineUtils;

/** From a panel's data to pixels. */
record Projection(Panel panel, Viewport view, Rectangle2D area) {
    /** How far inside the edge a dot stands when its true place is beyond it: room for its pointer. */
    private static final double EDGE_INSET = 22;

    /** So far outside that no slope changes visibly, and near enough to clip without losing precision. */
    private static final double REMOTE = 1e7;

    Point2D pixel(Point point) {
        double across = Math.clamp(panel.x().scale().fraction(view.x(), point.x()), -REMOTE, REMOTE);
        double up = Math.clamp(panel.y().scale().fraction(view.y(), point.y()), -REMOTE, REMOTE);
        return new Point2D.Double(
                Double.isInfinite(point.x()) ? area.getMaxX() - EDGE_INSET : area.getMinX() + across * area.getWidth(),
                area.getMaxY() - up * area.getHeight());
    }

    /** The visible parts of a line. */
    Layout.Trace trace(Line line) {
        var segments = new ArrayList<Line2D>();
        for (int i = 1; i < line.points().size(); i++) {
            var segment = new Line2D.Double(
                    pixel(line.points().get(i - 1)), pixel(line.points().get(i)));
            if (LineUtils.clipLine(segment, area)) {
                segments.add(segment);
            }
        }
        return new Layout.Trace(line, segments);
    }

    /** A run that is out of sight waits at the edge and points to where it is. The lesser dots are left out. */
    Optional<Layout.Spot> spot(Dot dot) {
        Point at = dot.at();
        Point2D pixel = pixel(at);
        int right = at.x() > view.x().high() ? 1 : at.x() < view.x().low() ? -1 : 0;
        int down = at.y() < view.y().low() ? 1 : at.y() > view.y().high() ? -1 : 0;
        boolean beyondHome = !panel.x().home().contains(at.x());
        boolean kept = switch (dot.kind()) {
            case NUMBERED -> true;
            case HOLLOW, SMALL -> dot.is(Dot.Trait.SELECTED) || (down == 0 && beyondHome);
            case LANDMARK -> false;
        };
        if (right == 0 && down == 0) {
            return Optional.of(new Layout.Spot(dot, pixel, 0, 0));
        }
        double x = right == 0 ? pixel.getX() : area.getCenterX() + right * (area.getWidth() / 2 - EDGE_INSET);
        double y = down == 0 ? pixel.getY() : area.getCenterY() + down * (area.getHeight() / 2 - EDGE_INSET);
        return kept ? Optional.of(new Layout.Spot(dot, new Point2D.Double(x, y), right, down)) : Optional.empty();
    }
}
