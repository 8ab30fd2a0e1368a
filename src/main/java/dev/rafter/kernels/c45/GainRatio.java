package dev.rafter.kernels.c45;

import dev.rafter.kernels.trees.Cells;
import org.jspecify.annotations.Nullable;

/** C4.5's choice of a test: of those that gain at least the average information, the most gain for each bit of split. */
final class GainRatio {
    /** Two branches of a test must have this many rows. */
    static final long LEAST = 2 * Cases.ONE;

    /** Gains and ratios that differ by less are equal, and the earlier test wins. */
    static final double TIE = 1e-6;

    private static final double BITS = 1 / Math.log(2) / Cases.ONE;

    private final int[] arities;

    /** A column with nearly as many values as rows gains too easily to count in the average, unless all are like it. */
    private final boolean[] averaged;

    /**
     * The best test of one column.
     *
     * @param gain in bits for each row
     * @param midpoint between the values on either side of a numeric test
     */
    record Candidate(double gain, double ratio, double midpoint) {}

    GainRatio(int[] arities, int rows) {
        this.arities = arities;
        averaged = new boolean[arities.length];
        boolean anyFew = false;
        for (int arity : arities) {
            anyFew |= arity < 0.3 * rows;
        }
        for (int column = 0; column < arities.length; column++) {
            averaged[column] = !anyFew || arities[column] < 0.3 * rows;
        }
    }

    static boolean worthTrying(long[] counts) {
        return Cases.sum(counts) >= 2 * LEAST - Cases.TIE && Node.wrong(counts) > Cases.TIE;
    }

    /** The test with a branch for each value of a nominal column, if it is allowed. */
    @Nullable
    Candidate nominal(Cases cases, Cells cells, int column) {
        int classes = cases.counts.length;
        long[] table = new long[arities[column] * classes];
        for (int i = 0; i < cases.size(); i++) {
            double value = cells.at(cases.rows[i], column);
            if (!Double.isNaN(value)) {
                table[((int) value) * classes + cases.labels[i]] += cases.weights[i];
            }
        }
        return nominal(table, cases.counts, arities[column]);
    }

    /** The same from the weight of each value and class. */
    static @Nullable Candidate nominal(long[] table, long[] counts, int arity) {
        int classes = counts.length;
        long[] branches = new long[arity];
        long[] known = new long[classes];
        int large = 0;
        for (int b = 0; b < branches.length; b++) {
            for (int label = 0; label < classes; label++) {
                branches[b] += table[b * classes + label];
                known[label] += table[b * classes + label];
            }
            large += branches[b] >= LEAST - Cases.TIE ? 1 : 0;
        }
        if (large < 2) {
            return null;
        }
        long total = Cases.sum(counts);
        double gain = (information(known) - (terms(branches) - terms(table))) * Cases.ONE / total;
        return new Candidate(gain, ratio(gain, branches, total), Double.NaN);
    }

    /**
     * Gives the node the best of the columns' tests, or leaves it a leaf.
     *
     * @param values for each numeric column, all of its values in rising order, and after them only NaN
     */
    boolean split(Node node, @Nullable Candidate[] candidates, double[][] values) {
        double sum = 0;
        int count = 0;
        for (int column = 0; column < candidates.length; column++) {
            Candidate candidate = candidates[column];
            if (candidate != null && averaged[column]) {
                sum += candidate.gain();
                count++;
            }
        }
        int chosen = -1;
        var best = new Candidate(0, 0, Double.NaN);
        for (int column = 0; count > 0 && column < candidates.length; column++) {
            Candidate candidate = candidates[column];
            if (candidate != null && candidate.gain() >= sum / count - 1e-3 && candidate.ratio() > best.ratio() + TIE) {
                chosen = column;
                best = candidate;
            }
        }
        if (chosen < 0) {
            return false;
        }
        if (arities[chosen] > 0) {
            node.split(chosen, Double.NaN, arities[chosen]);
        } else {
            node.split(chosen, largestUpTo(values[chosen], best.midpoint() + TIE), 2);
        }
        return true;
    }

    /** C4.5's thresholds are values that occur in the data. */
    private static double largestUpTo(double[] values, double limit) {
        int low = 0;
        int high = values.length;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (values[middle] <= limit) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return values[low];
    }

    /** The rows that miss the value count as one more branch. */
    static double ratio(double gain, long[] branches, long total) {
        double split = term(total) - terms(branches) - term(total - Cases.sum(branches));
        return split < TIE ? 0 : gain / (split * Cases.ONE / total);
    }

    /** The bits that it takes to name the class of every row: the entropy times the rows. */
    static double information(long[] counts) {
        return term(Cases.sum(counts)) - terms(counts);
    }

    private static double terms(long[] weights) {
        double sum = 0;
        for (long weight : weights) {
            sum += term(weight);
        }
        return sum;
    }

    /** Returns x log₂ x, for x in rows. */
    private static double term(long weight) {
        return weight == 0 ? 0 : weight * BITS * Math.log(weight * (1.0 / Cases.ONE));
    }
}
