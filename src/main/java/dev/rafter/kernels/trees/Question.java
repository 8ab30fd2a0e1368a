package dev.rafter.kernels.trees;

import java.util.List;

/** What a node of a finished {@link Tree} asks of one column. */
public sealed interface Question {
    /** The answer for a value that belongs to no branch. */
    int UNKNOWN = -1;

    int column();

    default int branches() {
        return 2;
    }

    /** The branch for a value that is not missing. */
    int branch(double value);

    /** C4.5's test of a number. */
    record AtMost(int column, double threshold) implements Question {
        @Override
        public int branch(double value) {
            return value <= threshold ? 0 : 1;
        }
    }

    /** C4.5's test of a nominal column. */
    record EachValue(int column, int branches) implements Question {
        @Override
        public int branch(double value) {
            return (int) value;
        }
    }

    /** CART's test of a number. Values below the threshold go to {@code side}, which only a surrogate may set to 1. */
    record Below(int column, double threshold, int side) implements Question {
        @Override
        public int branch(double value) {
            return value < threshold ? side : 1 - side;
        }
    }

    /** CART's test of a nominal column, with a side for each value. */
    record Among(int column, List<Integer> sides) implements Question {
        @Override
        public int branch(double value) {
            return sides.get((int) value);
        }
    }
}
