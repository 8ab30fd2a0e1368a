package dev.rafter.kernels.cart;

import dev.rafter.kernels.trees.Cells;
import dev.rafter.kernels.trees.MergeSort;
import java.util.Arrays;

/**
 * Finds the test of one column that removes most Gini impurity from the rows that have a value in it. The impurity of n
 * rows is n less their purity, which is the sum of the squared counts of the classes, over n.
 */
final class Gini {
    /** For each row of the node. Improvements that differ by less are equal, and the earlier test wins. */
    static final double TIE = 1e-12;

    private static final int LEAST_IN_LEAF = 7;

    /** Up to this many values, every way of parting them is tried. */
    private static final int MOST_ENUMERATED = 16;

    private final int[] left;
    private final int[] right;
    private int leftRows;
    private int rightRows;
    private long leftSquares;
    private long rightSquares;
    private double margin;
    private double unsplit;
    private double best;
    private double previous;
    private double low;
    private double high;

    Gini(int classes) {
        left = new int[classes];
        right = new int[classes];
    }

    /** Starts with all of a node's rows on the right. */
    void start(Node node) {
        for (int label = 0; label < right.length; label++) {
            left[label] = 0;
            right[label] = node.counts[label];
        }
        margin = TIE * (node.to - node.from);
    }

    /** Takes out a row that misses the value. */
    void leaveOut(int label) {
        right[label]--;
    }

    /** Comes after the last {@link #leaveOut} and before the first {@link #next}. */
    void open() {
        leftRows = 0;
        rightRows = 0;
        leftSquares = 0;
        rightSquares = 0;
        for (int count : right) {
            rightRows += count;
            rightSquares += (long) count * count;
        }
        unsplit = (double) rightSquares / Math.max(1, rightRows);
        best = unsplit;
        previous = Double.POSITIVE_INFINITY;
    }

    /** Takes a numeric column's rows in rising order. */
    void next(double value, int label) {
        if (previous < value && improves()) {
            low = previous;
            high = value;
        }
        move(label, 1);
        previous = value;
    }

    Split bestThreshold(int column) {
        return best > unsplit ? new Split(column, best - unsplit, low, high, 0) : Split.NONE;
    }

    /** The best way to part the values of a nominal column in two. */
    Split nominal(Node node, int[] rows, int[] labels, Cells cells, int column, int arity) {
        start(node);
        int[][] table = new int[arity][left.length];
        int[] sizes = new int[arity];
        for (int i = node.from; i < node.to; i++) {
            double value = cells.at(rows[i], column);
            if (Double.isNaN(value)) {
                leaveOut(labels[rows[i]]);
            } else {
                table[(int) value][labels[rows[i]]]++;
                sizes[(int) value]++;
            }
        }
        open();
        int[] present = new int[arity];
        int count = 0;
        for (int value = 0; value < arity; value++) {
            if (sizes[value] > 0) {
                present[count++] = value;
            }
        }
        int[] sides = new int[arity];
        Arrays.fill(sides, Split.UNKNOWN);
        if (left.length == 2 || count > MOST_ENUMERATED) {
            inOrderOfShare(table, sizes, present, count, sides);
        } else {
            everySubset(table, present, count, sides);
        }
        return best > unsplit ? new Split(column, best - unsplit, sides) : Split.NONE;
    }

    /** A Gray code visits the subsets so that each differs from the last by one value. */
    private void everySubset(int[][] table, int[] present, int count, int[] sides) {
        int chosen = 0;
        for (int step = 1; step < (1 << count) / 2; step++) {
            int subset = step ^ (step >> 1);
            int changed = Integer.numberOfTrailingZeros(step);
            moveAll(table[present[changed]], ((subset >> changed) & 1) == 1 ? 1 : -1);
            chosen = improves() ? subset : chosen;
        }
        for (int at = 0; at < count; at++) {
            sides[present[at]] = 1 - ((chosen >> at) & 1);
        }
    }

    /** With two classes, the best subset is a start of this order. With more, that is only a good guess. */
    private void inOrderOfShare(int[][] table, int[] sizes, int[] present, int count, int[] sides) {
        int commonest = 0;
        for (int label = 0; label < right.length; label++) {
            commonest = right[label] > right[commonest] ? label : commonest;
        }
        var order = new MergeSort(count);
        for (int at = 0; at < count; at++) {
            order.add((double) table[present[at]][commonest] / sizes[present[at]], present[at]);
        }
        order.sort();
        int last = 0;
        for (int at = 0; at < count; at++) {
            moveAll(table[order.item(at)], 1);
            last = improves() ? at : last;
        }
        for (int at = 0; at < count; at++) {
            sides[order.item(at)] = at <= last ? 0 : 1;
        }
    }

    private void moveAll(int[] counts, int direction) {
        for (int label = 0; label < counts.length; label++) {
            move(label, direction * counts[label]);
        }
    }

    /** Moves rows of one class to the left. Only that class's squares change. */
    private void move(int label, int rows) {
        leftSquares += rows * (2L * left[label] + rows);
        rightSquares -= rows * (2L * right[label] - rows);
        left[label] += rows;
        right[label] -= rows;
        leftRows += rows;
        rightRows -= rows;
    }

    /** Whether the present sides are allowed and the best so far, which they then become. */
    private boolean improves() {
        if (leftRows < LEAST_IN_LEAF || rightRows < LEAST_IN_LEAF) {
            return false;
        }
        double purity = (double) leftSquares / leftRows + (double) rightSquares / rightRows;
        if (purity <= best + margin) {
            return false;
        }
        best = purity;
        return true;
    }
}
