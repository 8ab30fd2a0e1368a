package dev.rafter.kernels.cart;

import dev.rafter.kernels.trees.Question;
import java.util.Arrays;

/** A test of one column, which sends a row to side 0 or side 1. */
final class Split {
    static final int UNKNOWN = -1;

    /** Stands for a column that has no useful test. */
    static final Split NONE = new Split(0, 0, new int[0]);

    final int column;

    /** The impurity that it removes or, for a surrogate, the rows on which it agrees. */
    final double merit;

    private final double threshold;

    /** By nominal value; or, for a number, the sides below the threshold and from it on. */
    private final int[] sides;

    Split(int column, double merit, int[] sides) {
        this.column = column;
        this.merit = merit;
        this.sides = sides;
        threshold = Double.NaN;
    }

    /** The threshold is halfway between two values. */
    Split(int column, double merit, double low, double high, int lowSide) {
        this.column = column;
        this.merit = merit;
        sides = new int[] {lowSide, 1 - lowSide};
        double midpoint = low / 2 + high / 2;
        threshold = midpoint > low ? midpoint : high;
    }

    /** The sign of a difference says which side a number is on, without a branch to guess. */
    int side(double value) {
        if (Double.isNaN(value)) {
            return UNKNOWN;
        }
        return sides[
                Double.isNaN(threshold) ? (int) value : (int) (~Double.doubleToRawLongBits(value - threshold) >>> 63)];
    }

    Question question() {
        return Double.isNaN(threshold)
                ? new Question.Among(column, Arrays.stream(sides).boxed().toList())
                : new Question.Below(column, threshold, sides[0]);
    }
}
