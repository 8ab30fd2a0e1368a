package dev.rafter.kernels.sgp4;

import org.jspecify.annotations.Nullable;

/** A way to take the sines and cosines of many angles. */
@FunctionalInterface
interface Sines {
    /** {@code count} is a whole number of vectors. A result that is null is not wanted. */
    void of(double[] angles, double @Nullable [] sines, double @Nullable [] cosines, int count);
}
