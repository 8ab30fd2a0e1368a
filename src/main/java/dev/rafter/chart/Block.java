package dev.rafter.chart;

import dev.rafter.chart.Candidates.Candidate;
import dev.rafter.model.Offset;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lines of lettering with clear space around them, and the places that they could take anywhere on a panel. */
record Block(List<Phrase> lines, double width, double height) {
    /** From one line of a text to the next. */
    static final double LEADING = 3.5;

    /** A label that stands further than this from what it names gets a leader. */
    static final double LEADER_FROM = 12;

    private static final double STRIDE = 9;

    static Block of(Phrase line) {
        return new Block(List.of(line), line.width() + 2 * Candidates.PADDING, line.height() + 2);
    }

    /**
     * A user's text with its own line breaks, cut short if it would not fit in a room.
     *
     * @param margin on each side; above and below it has half
     */
    static Block of(String text, Type type, Ink ink, double margin, double widthRoom, double heightRoom) {
        double room = widthRoom - 2 * margin;
        List<String> all = text.lines()
                .flatMap(line -> type.wrap(Phrase.printable(line), room).stream())
                .toList();
        int most = (int) Math.max(1, (heightRoom - margin) / (type.height() + LEADING));
        var kept = new ArrayList<>(all.isEmpty() ? List.of("") : all.subList(0, Math.min(most, all.size())));
        if (all.size() > most) {
            kept.add(type.fit(kept.removeLast() + " …", room));
        }
        List<Phrase> lines =
                kept.stream().map(line -> Phrase.of(line, type, ink)).toList();
        return new Block(
                lines,
                lines.stream().mapToDouble(Phrase::width).max().orElse(0) + 2 * margin,
                lines.size() * (type.height() + LEADING) + margin - Candidates.PADDING / 2);
    }

    Box at(double x, double y) {
        return new Box(x, y, width, height, 0);
    }

    /** In rings about a place and then all over the panel, with a leader unless it stands close. */
    List<Candidate> pointingTo(Disc place, double ideal, Rectangle2D area) {
        var candidates = new ArrayList<Candidate>();
        for (int ring = 0; ring < 5; ring++) {
            for (int rank = 0; rank < Candidates.DIRECTIONS.size(); rank++) {
                // Below and to the right first, where a roofline is empty.
                double direction = Math.toRadians(Candidates.DIRECTIONS.get(rank) + 35);
                Box box = Candidates.outside(place, ideal + 14 * ring, direction, width, height);
                candidates.add(new Candidate(lines, box, rank * 0.15 + ring * 1.2, leader(place, box)));
            }
        }
        for (Box box : everywhere(at(0, 0), area)) {
            double gap = place.gap(box);
            if (gap > 2) {
                candidates.add(new Candidate(lines, box, 2 + Math.abs(gap - ideal) / 11, leader(place, box)));
            }
        }
        return candidates;
    }

    /** Where the user put it, brought inside the panel. Other places are for when another such label is there. */
    List<Candidate> pinned(Box wanted, Rectangle2D area, Function<Box, @Nullable Line2D> leader) {
        Box inside = wanted.within(area);
        var boxes = new ArrayList<>(List.of(inside));
        boxes.addAll(everywhere(inside, area));
        return boxes.stream()
                .map(box -> new Candidate(lines, box, box.centre().distance(inside.centre()) / 10, leader.apply(box)))
                .toList();
    }

    List<Candidate> pinned(Point2D reference, Offset offset, Disc place, Rectangle2D area) {
        Box wanted = at(reference.getX() + finite(offset.right()), reference.getY() + finite(offset.down()));
        return pinned(wanted, area, box -> leader(place, box));
    }

    /** Whatever number a file holds, as one that a pixel can be worked out from. */
    static double finite(double pixels) {
        return Double.isNaN(pixels) ? 0 : Math.clamp(pixels, -1e5, 1e5);
    }

    static @Nullable Line2D leader(Disc place, Box box) {
        // A bare place shows only by the leader that points to it.
        if (place.gap(box) < (place.nameable() ? LEADER_FROM : 3)) {
            return null;
        }
        var way = new Line2D.Double(place.centre(), box.nearest(place.centre()));
        return new Line2D.Double(Segments.along(way, place.reach()), way.getP2());
    }

    private static List<Box> everywhere(Box box, Rectangle2D area) {
        Box first = box.at(area.getMinX(), area.getMinY()).within(area);
        Box last = box.at(area.getMaxX(), area.getMaxY()).within(area);
        int columns = (int) Math.clamp((last.x() - first.x()) / STRIDE, 1, 36);
        int rows = (int) Math.clamp((last.y() - first.y()) / STRIDE, 1, 30);
        var boxes = new ArrayList<Box>();
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                boxes.add(box.at(
                        first.x() + (last.x() - first.x()) * column / columns,
                        first.y() + (last.y() - first.y()) * row / rows));
            }
        }
        return boxes;
    }
}
