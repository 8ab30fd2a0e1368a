package dev.rafter.kernels.sgp4;

import static dev.rafter.kernels.sgp4.Strip.LANES;
import static dev.rafter.kernels.sgp4.Strip.SPECIES;
import static jdk.incubator.vector.VectorOperators.FMA;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.DoubleVector;
import org.jspecify.annotations.Nullable;

/**
 * Sines and cosines by Taylor's series, within 10⁻¹⁵. A library must also keep every digit of a result near zero and
 * cope with angles of 10³⁰⁰. An orbit needs neither.
 */
final class TaylorSines implements Sines {
    /** Adding this rounds to a whole number, and leaves that number in the lowest bits. */
    private static final double ROUNDER = 0x1.8p52;

    /** What {@link Math#PI} lacks of π. */
    private static final double PI_REST = 1.2246467991473532e-16;

    @Override
    public void of(double[] angles, double @Nullable [] sines, double @Nullable [] cosines, int count) {
        for (int k = 0; k < count; k += LANES) {
            // Taking off half turns leaves x within ±π/2. An odd number of them flips both signs.
            var angle = DoubleVector.fromArray(SPECIES, angles, k);
            var rounded = angle.fma(1 / Math.PI, ROUNDER);
            var halfTurns = rounded.sub(ROUNDER);
            var sign = rounded.reinterpretAsLongs().lanewise(LSHL, 63);
            var x = halfTurns.lanewise(FMA, -PI_REST, halfTurns.lanewise(FMA, -Math.PI, angle));
            var x2 = x.mul(x);
            if (sines != null) {
                var sin = x2.fma(-1 / 121645100408832000.0, 1 / 355687428096000.0)
                        .lanewise(FMA, x2, -1 / 1307674368000.0)
                        .lanewise(FMA, x2, 1 / 6227020800.0)
                        .lanewise(FMA, x2, -1 / 39916800.0)
                        .lanewise(FMA, x2, 1 / 362880.0)
                        .lanewise(FMA, x2, -1 / 5040.0)
                        .lanewise(FMA, x2, 1 / 120.0)
                        .lanewise(FMA, x2, -1 / 6.0)
                        .fma(x2.mul(x), x);
                sin.reinterpretAsLongs()
                        .lanewise(XOR, sign)
                        .reinterpretAsDoubles()
                        .intoArray(sines, k);
            }
            if (cosines != null) {
                var cos = x2.fma(1 / 2432902008176640000.0, -1 / 6402373705728000.0)
                        .lanewise(FMA, x2, 1 / 20922789888000.0)
                        .lanewise(FMA, x2, -1 / 87178291200.0)
                        .lanewise(FMA, x2, 1 / 479001600.0)
                        .lanewise(FMA, x2, -1 / 3628800.0)
                        .lanewise(FMA, x2, 1 / 40320.0)
                        .lanewise(FMA, x2, -1 / 720.0)
                        .lanewise(FMA, x2, 1 / 24.0)
                        .lanewise(FMA, x2, -1 / 2.0)
                        .lanewise(FMA, x2, 1.0);
                cos.reinterpretAsLongs()
                        .lanewise(XOR, sign)
                        .reinterpretAsDoubles()
                        .intoArray(cosines, k);
            }
        }
    }
}
