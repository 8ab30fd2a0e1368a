package dev.rafter.kernels.c45;

import dev.rafter.kernels.trees.Cells;
import java.util.Arrays;

/**
 * The rows that reach a node, each with a weight. A row that misses the tested value goes down every branch, in
 * fractions. Weights are whole numbers of 2⁻³² rows, so their sums do not depend on the order of adding.
 */
final class Cases {
    static final long ONE = 1L << 32;

    /** A millionth of a row. Weights that differ by less are equal. */
    static final long TIE = ONE / 1_000_000;

    static final int MISSING = -1;

    final int[] rows;
    final int[] labels;
    final long[] weights;

    /** The weight of each class. */
    final long[] counts;

    private int filled;

    private Cases(int size, int classes) {
        rows = new int[size];
        labels = new int[size];
        weights = new long[size];
        counts = new long[classes];
    }

    static Cases all(int[] labels, int classes) {
        var all = new Cases(labels.length, classes);
        for (int row = 0; row < labels.length; row++) {
            all.add(row, labels[row], ONE);
        }
        return all;
    }

    int size() {
        return rows.length;
    }

    static long sum(long[] weights) {
        long sum = 0;
        for (long weight : weights) {
            sum += weight;
        }
        return sum;
    }

    Division divide(Node node, Cells cells) {
        return new Division(this, node, cells);
    }

    private int add(int row, int label, long weight) {
        rows[filled] = row;
        labels[filled] = label;
        weights[filled] = weight;
        counts[label] += weight;
        return filled++;
    }

    /** Where a node's test sends each case. */
    static final class Division {
        final Cases[] parts;

        /** For each case, its branch or {@link #MISSING}. */
        final int[] branch;

        /** For each case, its place in its part. For a missing one, which is at the end of each, it is negative. */
        final int[] place;

        /** The branches that take a share of the missing cases. */
        final int[] sharing;

        private Division(Cases cases, Node node, Cells cells) {
            parts = new Cases[node.children.length];
            branch = new int[cases.size()];
            place = new int[cases.size()];
            int[] sizes = new int[parts.length];
            long[] known = new long[parts.length];
            int missing = route(cases, node, cells, sizes, known);
            long total = sum(known);
            double[] shares = new double[parts.length];
            int[] takers = new int[parts.length];
            int count = 0;
            for (int b = 0; b < parts.length; b++) {
                shares[b] = total > TIE ? (double) known[b] / total : 1.0 / parts.length;
                if (shares[b] > 1e-6) {
                    takers[count++] = b;
                    sizes[b] += missing;
                }
                parts[b] = new Cases(sizes[b], cases.counts.length);
            }
            sharing = Arrays.copyOf(takers, count);
            move(cases, missing, shares);
        }

        /** Returns how many cases miss the value, and lists them at the start of {@code place} for now. */
        private int route(Cases cases, Node node, Cells cells, int[] sizes, long[] known) {
            int missing = 0;
            for (int i = 0; i < branch.length; i++) {
                double value = cells.at(cases.rows[i], node.column);
                if (Double.isNaN(value)) {
                    branch[i] = MISSING;
                    place[missing++] = i;
                } else {
                    int b = node.branch(value);
                    branch[i] = b;
                    sizes[b]++;
                    known[b] += cases.weights[i];
                }
            }
            return missing;
        }

        private void move(Cases cases, int missing, double[] shares) {
            int[] unplaced = Arrays.copyOf(place, missing);
            for (int i = 0; i < branch.length; i++) {
                if (branch[i] != MISSING) {
                    place[i] = parts[branch[i]].add(cases.rows[i], cases.labels[i], cases.weights[i]);
                }
            }
            for (int m = 0; m < missing; m++) {
                int i = unplaced[m];
                place[i] = m - missing;
                for (int b : sharing) {
                    parts[b].add(cases.rows[i], cases.labels[i], (long) (cases.weights[i] * shares[b] + 0.5));
                }
            }
        }
    }
}
