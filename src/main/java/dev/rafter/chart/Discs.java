package dev.rafter.chart;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Discs filed by where they are, so that asking about one place costs the same however many there are elsewhere. */
final class Discs {
    private static final int CELL = 32;

    /** In a cell that holds this many, further small discs are merged with those close to them. */
    private static final int FULL = 12;

    private static final double MESH = 4;

    private final Rectangle2D area;
    private final int columns;
    private final int rows;
    private final List<List<Disc>> cells = new ArrayList<>();
    private final Set<Disc> merged = new HashSet<>();
    private double widest;

    Discs(Rectangle2D area) {
        this.area = area;
        columns = (int) Math.max(0, area.getWidth()) / CELL + 1;
        rows = (int) Math.max(0, area.getHeight()) / CELL + 1;
        for (int i = 0; i < columns * rows; i++) {
            cells.add(new ArrayList<>());
        }
    }

    void add(Disc disc) {
        List<Disc> cell = cells.get(
                row(disc.centre().getY()) * columns + column(disc.centre().getX()));
        Disc filed = disc;
        if (cell.size() >= FULL && disc.reach() < 6) {
            var node = new Point2D.Double(
                    MESH * Math.rint(disc.centre().getX() / MESH),
                    MESH * Math.rint(disc.centre().getY() / MESH));
            filed = new Disc(node, disc.reach() + MESH / Math.sqrt(2), disc.nameable());
            if (!merged.add(filed)) {
                return;
            }
        }
        cell.add(filed);
        widest = Math.max(widest, filed.reach());
    }

    /** How many pass a test, up to a limit, of those that may come within a margin of some bounds. */
    int count(Rectangle2D bounds, double margin, int limit, Predicate<Disc> test) {
        double slack = margin + widest;
        int found = 0;
        for (int row = row(bounds.getMinY() - slack); row <= row(bounds.getMaxY() + slack); row++) {
            for (int column = column(bounds.getMinX() - slack); column <= column(bounds.getMaxX() + slack); column++) {
                for (Disc disc : cells.get(row * columns + column)) {
                    if (test.test(disc)) {
                        found++;
                        if (found == limit) {
                            return found;
                        }
                    }
                }
            }
        }
        return found;
    }

    boolean any(Rectangle2D bounds, double margin, Predicate<Disc> test) {
        return count(bounds, margin, 1, test) > 0;
    }

    private int column(double x) {
        return Math.clamp((long) ((x - area.getMinX()) / CELL), 0, columns - 1);
    }

    private int row(double y) {
        return Math.clamp((long) ((y - area.getMinY()) / CELL), 0, rows - 1);
    }
}
