package dev.rafter.chart;

import dev.rafter.chart.Dot.Trait;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;

/** The look of everything in a {@link Layout}. */
record Painter(Pen pen) {
    static final double ARROWHEAD = 8;

    void paint(Layout layout) {
        // The lines that matter most come first in a panel, and so are painted last.
        layout.traces()
                .reversed()
                .forEach(trace -> trace.segments()
                        .forEach(segment ->
                                line(segment, trace.line().ink(), trace.line().weight())));
        layout.shafts().forEach(shaft -> arrow(shaft.line(), shaft.arrow().faded()));
        layout.labels().forEach(this::label);
        layout.spots().forEach(this::spot);
    }

    void line(Line2D line, Ink ink, Line.Weight weight) {
        Palette palette = pen.palette();
        switch (weight) {
            case BOLD -> pen.stroke(line, ink, 2.2);
            case THIN -> pen.stroke(line, ink, ink == Ink.MUTED ? 0.9 : 1.2);
            case FAINT -> pen.stroke(line, palette.faded(ink), 1.2);
            case DASHED, OTHER_MACHINE, HYPOTHETICAL -> pen.stroke(line, palette.colour(ink), 1, 6, 4);
            case DOTTED -> pen.stroke(line, palette.colour(ink), 1, 1.5f, 3);
        }
    }

    void arrow(Line2D line, boolean faded) {
        Color colour = colour(Ink.MUTED, faded);
        Point2D neck = Layout.along(line, Layout.length(line) - ARROWHEAD);
        pen.stroke(new Line2D.Double(line.getP1(), neck), colour, 1.3);
        pen.fill(triangle(neck, line.getP2(), 4), colour);
    }

    void spot(Layout.Spot spot) {
        Dot dot = spot.dot();
        Color colour = colour(dot.ink(), dot.is(Trait.FADED));
        double radius = dot.radius();
        boolean unfilled = dot.kind() == Dot.Kind.HOLLOW || dot.is(Trait.PROVISIONAL);
        pen.fill(outline(spot, dot.kind() == Dot.Kind.NUMBERED ? dot.reach() : radius + 1), Ink.PAPER);
        if (dot.is(Trait.PROVISIONAL)) {
            pen.stroke(outline(spot, radius - 0.5), colour, 1.4, 2.5f, 2);
        } else if (unfilled) {
            pen.stroke(outline(spot, radius - 0.3), colour, 1.8);
        } else {
            pen.fill(outline(spot, radius), colour);
        }
        if (dot.is(Trait.FLAGGED)) {
            pen.stroke(outline(spot, radius + 2.2), Ink.WARNING, 1.6);
        }
        if (dot.is(Trait.SELECTED)) {
            pen.stroke(outline(spot, dot.reach() - 1), Ink.ACCENT, 1.8);
        }
        if (spot.atEdge()) {
            Point2D base = Layout.along(new Line2D.Double(spot.centre(), spot.tip()), spot.reach() + 1.5);
            pen.fill(triangle(base, spot.tip(), 4.5), colour);
        }
        if (!dot.number().isEmpty()) {
            Ink ink = unfilled || dot.is(Trait.FADED) ? Ink.TEXT : Ink.PAPER;
            pen.write(
                    Phrase.of(dot.number(), Type.SMALL_BOLD, ink),
                    spot.centre().getX(),
                    spot.centre().getY(),
                    0);
        }
    }

    private void label(Layout.Label label) {
        Box box = label.box();
        if (label.leader() != null) {
            pen.stroke(label.leader(), Ink.MUTED, 0.7);
        }
        switch (label.backing()) {
            case NONE -> {}
            case PLATE -> {
                // The line still shows faintly, so that it is not taken to end here.
                Color paper = pen.palette().colour(Ink.PAPER);
                pen.fill(box.outline(4), new Color(paper.getRed(), paper.getGreen(), paper.getBlue(), 215));
            }
            case PILL -> {
                pen.fill(box.outline(box.height()), Ink.PAPER);
                pen.stroke(box.outline(box.height()), Ink.BORDER, 1);
            }
        }
        int count = label.lines().size();
        for (int i = 0; i < count; i++) {
            Phrase line = label.lines().get(i);
            double indent = count == 1 ? 0 : (line.width() - box.width()) / 2 + Candidates.PADDING;
            pen.write(line, box.x() + indent, box.y() + (i - (count - 1) / 2.0) * box.height() / count, box.angle());
        }
    }

    private Color colour(Ink ink, boolean faded) {
        return faded ? pen.palette().faded(ink) : pen.palette().colour(ink);
    }

    private static Shape outline(Layout.Spot spot, double radius) {
        boolean square = spot.dot().is(Trait.OTHER_WORK);
        double half = square ? radius * 0.9 : radius;
        double left = spot.centre().getX() - half;
        double top = spot.centre().getY() - half;
        return square
                ? new RoundRectangle2D.Double(left, top, 2 * half, 2 * half, half / 2, half / 2)
                : new Ellipse2D.Double(left, top, 2 * half, 2 * half);
    }

    private static Shape triangle(Point2D base, Point2D tip, double halfWidth) {
        double scale = halfWidth / base.distance(tip);
        double dx = (tip.getY() - base.getY()) * scale;
        double dy = (base.getX() - tip.getX()) * scale;
        var path = new Path2D.Double();
        path.moveTo(tip.getX(), tip.getY());
        path.lineTo(base.getX() + dx, base.getY() + dy);
        path.lineTo(base.getX() - dx, base.getY() - dy);
        path.closePath();
        return path;
    }
}
