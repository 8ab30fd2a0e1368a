package dev.rafter.chart;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jfree.chart.util.LineUtils;

/** A panel's {@link Column bars} in pixels, with their whiskers and words. */
record Columns(Projection projection, List<Column> all) {
    private static final double GAP = 1.5;
    private static final double HATCH = 5;
    private static final double LINE = 12;

    /** The narrowest bar whose words, turned upright, keep clear of the next one's. */
    private static final double NARROWEST_NAMED = 9;

    static Columns of(Panel panel, Viewport view, Rectangle2D area) {
        return new Columns(new Projection(panel, view, area), panel.all(Column.class));
    }

    void paint(Pen pen) {
        boolean level = all.stream()
                .allMatch(column -> Math.max(Type.SMALL_BOLD.width(column.gain()), Type.SMALL.width(column.size())) + 1
                        <= width(column));
        for (Column column : all) {
            Rectangle2D bar = bar(column);
            Rectangle2D seen = bar.createIntersection(projection.area());
            if (seen.getWidth() > 0 && seen.getHeight() >= 0) {
                if (column.real()) {
                    fill(pen, seen, column.series());
                } else {
                    pen.stroke(seen, pen.palette().colour(Ink.MUTED), 0.8, 2, 2);
                }
            }
            whisker(pen, column, bar);
            if (width(column) >= NARROWEST_NAMED || best(column)) {
                words(pen, column, bar.getCenterX(), level);
            }
        }
    }

    /** A bar can be too low to point at, so its whiskers and the foot of its words count too. */
    Optional<Hotspot> hotspotAt(Point2D pointer) {
        return all.stream()
                .filter(column -> projection.area().contains(pointer)
                        && Math.abs(pointer.getX() - bar(column).getCenterX()) <= width(column) / 2
                        && pointer.getY() >= top(column) - 2 * LINE
                        && pointer.getY() <= y(Math.min(1, column.noise().low())) + 4)
                .findFirst()
                .map(column -> new Hotspot(
                        column.card(),
                        column.runId(),
                        column.phase(),
                        bar(column).getCenterX(),
                        Math.clamp(
                                y(column.ratio()),
                                projection.area().getMinY(),
                                projection.area().getMaxY()),
                        2));
    }

    /** Also paints the legend's samples. Hatching is cut by hand, since not every format clips alike. */
    static void fill(Pen pen, Rectangle2D bar, Column.Series series) {
        Palette palette = pen.palette();
        Ink ink = series.fill() == Column.Fill.PALE ? Ink.MUTED : Ink.ACCENT;
        pen.fill(
                bar,
                switch (series.fill()) {
                    case PALE -> palette.colour(Ink.BORDER);
                    case HATCHED -> palette.tint(ink);
                    case SOLID -> palette.colour(palette == Palette.GREY ? Ink.MUTED : ink);
                });
        if (series.fill() == Column.Fill.HATCHED) {
            var hatching = new Path2D.Double();
            for (double down = HATCH; down < bar.getHeight() + bar.getWidth(); down += HATCH) {
                var line = new Line2D.Double(
                        bar.getMinX(), bar.getMinY() + down, bar.getMaxX(), bar.getMinY() + down - bar.getWidth());
                if (LineUtils.clipLine(line, bar)) {
                    hatching.append(line, false);
                }
            }
            pen.stroke(hatching, ink, 0.8);
        }
        pen.stroke(bar, series.selected() ? Ink.TEXT : ink, series.selected() ? 1.8 : 0.8);
    }

    private void whisker(Pen pen, Column column, Rectangle2D bar) {
        Rectangle2D area = projection.area();
        double x = bar.getCenterX();
        double top = y(column.noise().high());
        double bottom = y(column.noise().low());
        var line = new Line2D.Double(x, top, x, bottom);
        if (LineUtils.clipLine(line, area)) {
            // On paper, so that it shows on the solid bar.
            pen.stroke(line, pen.palette().colour(Ink.PAPER), 2.4, 1e6f, 1);
            new Painter(pen)
                    .bar(new Layout.Bar(
                            line, Math.min(3.5, bar.getWidth() / 3), top >= area.getMinY(), bottom <= area.getMaxY()));
        }
    }

    private void words(Pen pen, Column column, double x, boolean level) {
        Phrase size = Phrase.of(column.size(), Type.SMALL, Ink.MUTED);
        Phrase gain = Phrase.of(column.gain(), Type.SMALL_BOLD, Ink.TEXT);
        double foot = top(column) - 3;
        if (!projection.shows(new Point2D.Double(x, foot))) {
            return;
        }
        if (level) {
            pen.write(gain, x, foot - LINE / 2, 0);
            pen.write(size, x, foot - 1.5 * LINE, 0);
        } else {
            Phrase both = column.size().isEmpty() ? gain : gain.and(size);
            double highest = projection.area().getMinY() - Drawing.TOP_MARGIN / 2 + both.width() / 2;
            double middle = Math.max(highest, foot - both.width() / 2);
            if (middle == highest) {
                pen.fill(new Box(x, middle, both.width() + 2, LINE - 2, -Math.PI / 2).outline(0), Ink.PAPER);
            }
            pen.write(both, x, middle, -Math.PI / 2);
        }
    }

    private boolean best(Column column) {
        return all.stream()
                .filter(other -> Objects.equals(other.phase(), column.phase()))
                .max(Comparator.comparingDouble(Column::ratio))
                .equals(Optional.of(column));
    }

    private Rectangle2D bar(Column column) {
        double left = projection.pixel(new Point(column.across().low(), 1)).getX();
        double end = y(column.ratio());
        return new Rectangle2D.Double(left + GAP / 2, Math.min(end, y(1)), width(column) - GAP, Math.abs(end - y(1)));
    }

    private double width(Column column) {
        return projection.pixel(new Point(column.across().high(), 1)).getX()
                - projection.pixel(new Point(column.across().low(), 1)).getX();
    }

    private double top(Column column) {
        return y(Math.max(1, column.noise().high()));
    }

    private double y(double ratio) {
        return projection.pixel(new Point(1, ratio)).getY();
    }
}
