package dev.rafter.kernels;

import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;

/** The data that {@link Setup} hands out, one value at a time, so that a check needs no second copy of it. */
public final class Inputs {
    private Inputs() {}

    /** The values of {@link Setup#random}, in order; a matrix goes row by row. */
    public static DoubleSupplier stream(long seed) {
        var random = new SplittableRandom(seed);
        return () -> 2 * random.nextDouble() - 1;
    }

    public static double[] take(DoubleSupplier values, int length) {
        double[] taken = new double[length];
        for (int i = 0; i < length; i++) {
            taken[i] = values.getAsDouble();
        }
        return taken;
    }
}
