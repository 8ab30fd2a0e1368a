package dev.rafter.kernels.sgp4;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * An {@link Orbit} at many times, with an array for each element. All lanes of a vector belong to one satellite, so they
 * agree on every branch of the theory. A time with a fault gets a semi-major axis of NaN, which spreads to its radius.
 */
final class Strip {
    static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();

    /** Short enough for the thirty or so arrays of all stages to stay in L1. */
    static final int LENGTH = 96;

    final double[] t = row(), semiMajorAxis = row(), eccentricity = row(), inclination = row();
    final double[] node = row(), perigee = row(), anomaly = row(), sinI = row(), cosI = row();

    /** Scratch space for any stage. */
    final double[] angle = row(), sin = row(), cos = row();

    /** A whole number of vectors. */
    int count;

    static double[] row() {
        return new double[LENGTH];
    }

    /** Takes so many of the times, and fills the last vector by repeating the last of them. */
    void take(double[] minutes, int first, int times) {
        count = SPECIES.loopBound(times + LANES - 1);
        System.arraycopy(minutes, first, t, 0, times);
        for (int k = times; k < count; k++) {
            t[k] = t[times - 1];
        }
    }
}
