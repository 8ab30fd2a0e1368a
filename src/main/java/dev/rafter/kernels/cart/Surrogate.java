package dev.rafter.kernels.cart;

import dev.rafter.kernels.trees.Cells;

/** Finds the test of another column that most often agrees with a node's own, to stand in where a row misses that value. */
final class Surrogate {
    /** A surrogate must send this many rows each way. */
    private static final int LEAST = 2;

    /** By side, the rows that have both values. */
    private final int[] known = new int[2];

    private int passed;

    /** Among the rows passed, how many more went to side 0 than to side 1. */
    private int lead;

    private int best;
    private int lowSide;
    private double previous;
    private double low;
    private double high;

    void start(Node node) {
        known[0] = node.sent[0];
        known[1] = node.sent[1];
        passed = 0;
        lead = 0;
        best = 0;
    }

    /** Takes out a row that misses this column's value. All of them come before the first {@link #next}. */
    void leaveOut(int side) {
        if (side != Split.UNKNOWN) {
            known[side]--;
        }
    }

    /** Takes a numeric column's rows in rising order, each with the side that the node's own test gave it. */
    void next(double value, int side) {
        int agreeing = Math.max(known[1] + lead, known[0] - lead);
        if (agreeing > best && previous < value && passed >= LEAST && known[0] + known[1] - passed >= LEAST) {
            best = agreeing;
            lowSide = known[1] + lead == agreeing ? 0 : 1;
            low = previous;
            high = value;
        }
        if (side != Split.UNKNOWN) {
            passed++;
            lead += 1 - 2 * side;
        }
        previous = value;
    }

    Split bestThreshold(int column) {
        return best > 0 ? new Split(column, best, low, high, lowSide) : Split.NONE;
    }

    /** Each value goes where most of its rows went. */
    static Split nominal(Node node, int[] rows, byte[] sides, Cells cells, int column, int arity) {
        int[] table = new int[2 * arity];
        for (int i = node.from; i < node.to; i++) {
            double value = cells.at(rows[i], column);
            if (!Double.isNaN(value) && sides[rows[i]] != Split.UNKNOWN) {
                table[2 * (int) value + sides[rows[i]]]++;
            }
        }
        int[] chosen = new int[arity];
        int[] sent = new int[2];
        int agreeing = 0;
        for (int value = 0; value < arity; value++) {
            int first = table[2 * value];
            int second = table[2 * value + 1];
            int side = first == second ? node.larger() : first > second ? 0 : 1;
            chosen[value] = first + second == 0 ? Split.UNKNOWN : side;
            sent[side] += first + second;
            agreeing += Math.max(first, second);
        }
        return Math.min(sent[0], sent[1]) >= LEAST ? new Split(column, agreeing, chosen) : Split.NONE;
    }
}
