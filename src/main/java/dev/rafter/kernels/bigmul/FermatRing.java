package dev.rafter.kernels.bigmul;

/**
 * Arithmetic modulo 2^N + 1, with one thread's scratch space. Since 2^N is −1 there, 2 is a root of unity, and
 * multiplying by a power of it is a shift.
 *
 * <p>A residue has N / 64 limbs, and one more that is signed and takes the carries.
 */
final class FermatRing {
    private final int limbs;
    private final long[] spare;
    private final long[] wide;
    private final long[] scratch;

    FermatRing(int limbs) {
        this.limbs = limbs;
        spare = new long[limbs + 1];
        wide = new long[2 * limbs];
        scratch = new long[Karatsuba.scratchFor(limbs)];
    }

    /** Writes x·ω^j, where ω is the root of unity whose order is {@code size}. */
    void turn(long[] to, long[] x, int j, int size) {
        shift(to, x, j * (128 * limbs / size));
    }

    /** A butterfly: u and v become u + v and (u − v)·ω^j. */
    void forward(long[] u, long[] v, int j, int size) {
        if (j == 0) {
            sumAndDifference(u, v, v);
        } else {
            sumAndDifference(u, v, spare);
            turn(v, spare, j, size);
        }
    }

    /** Undoes {@link #forward}, but for a factor of 2. */
    void inverse(long[] u, long[] v, int j, int size) {
        if (j == 0) {
            sumAndDifference(u, v, v);
        } else {
            turn(spare, v, size - j, size);
            sumAndDifference(u, spare, v);
        }
    }

    /** x becomes x·y / {@code size}, which is a power of two from 2. */
    void multiply(long[] x, long[] y, int size) {
        reduce(x);
        reduce(y);
        if (x[limbs] != 0 || y[limbs] != 0) {
            // One of them is 2^N, which has a bit too many for the limbs.
            shift(spare, x[limbs] != 0 ? y : x, 64 * limbs);
        } else {
            Karatsuba.multiply(wide, 0, x, 0, y, 0, limbs, scratch, 0);
            spare[limbs] = -Limbs.subtract(spare, 0, wide, 0, wide, limbs, limbs);
        }
        shift(x, spare, 128 * limbs - Integer.numberOfTrailingZeros(size));
    }

    /** Brings x between 0 and 2^N. */
    void reduce(long[] x) {
        x[limbs] = Limbs.ripple(x, 0, limbs, -x[limbs]);
        if (x[limbs] > 0) {
            x[limbs] = Limbs.ripple(x, 0, limbs, -1);
        }
        if (x[limbs] < 0) {
            x[limbs] = Limbs.ripple(x, 0, limbs, 1);
        }
    }

    /** u becomes u + v. */
    private void sumAndDifference(long[] u, long[] v, long[] difference) {
        long carry = 0, borrow = 0;
        for (int i = 0; i <= limbs; i++) {
            long x = u[i], y = v[i], plus = x + y + carry, minus = x - y - borrow;
            carry = Limbs.carry(x, y, plus);
            borrow = Limbs.borrow(x, y, minus);
            u[i] = plus;
            difference[i] = minus;
        }
    }

    /**
     * Writes x·2^exponent, for an exponent below 2N. The bits that leave at the top come back at the bottom, negated.
     * From N on it is the others that are negated. Flipping them does that, but for a correction at each end.
     */
    void shift(long[] to, long[] x, int exponent) {
        long flip = exponent < 64 * limbs ? 0 : -1;
        int whole = exponent / 64 % limbs, bits = exponent % 64, kept = limbs - whole;
        // Java shifts by 64 as by 0, so the shifts to the right are made in two.
        for (int i = 0; i < whole; i++) {
            to[i] = ~flip ^ (x[kept + i] << bits | x[kept + i - 1] >>> 1 >>> (63 - bits));
        }
        to[whole] = flip ^ (x[0] << bits | ~x[limbs - 1] >>> 1 >>> (63 - bits));
        for (int i = 1; i < kept; i++) {
            to[whole + i] = flip ^ (x[i] << bits | x[i - 1] >>> 1 >>> (63 - bits));
        }
        long correction = flip == 0 ? -1 - x[limbs] : 1 + x[limbs];
        long before = to[whole], low = correction << bits;
        to[whole] = before + low;
        long high = (correction >> 1 >> (63 - bits)) + Limbs.carry(before, low, before + low);
        to[limbs] = Limbs.ripple(to, whole + 1, limbs, high) + Limbs.ripple(to, 0, limbs, 1);
    }
}
