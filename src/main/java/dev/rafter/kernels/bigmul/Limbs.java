package dev.rafter.kernels.bigmul;

/** Sums and differences of numbers in unsigned limbs of 64 bits, the lowest first. */
final class Limbs {
    private Limbs() {}

    /** Java cannot read the processor's carry flag, so the carry out of x + y is worked out from the top bits. */
    static long carry(long x, long y, long sum) {
        return ((x & y) | ((x | y) & ~sum)) >>> 63;
    }

    /** The same for x − y. */
    static long borrow(long x, long y, long difference) {
        return ((~x & y) | (~(x ^ y) & difference)) >>> 63;
    }

    /** Returns the carry out of the last limb. */
    static long add(long[] sum, int at, long[] x, int xAt, long[] y, int yAt, int count) {
        long carry = 0;
        for (int i = 0; i < count; i++) {
            long p = x[xAt + i], q = y[yAt + i], limb = p + q + carry;
            carry = carry(p, q, limb);
            sum[at + i] = limb;
        }
        return carry;
    }

    /** Returns the borrow out of the last limb. */
    static long subtract(long[] difference, int at, long[] x, int xAt, long[] y, int yAt, int count) {
        long borrow = 0;
        for (int i = 0; i < count; i++) {
            long p = x[xAt + i], q = y[yAt + i], limb = p - q - borrow;
            borrow = borrow(p, q, limb);
            difference[at + i] = limb;
        }
        return borrow;
    }

    /** Adds a signed amount at one limb, and carries it on as far as it goes. Returns what is left at {@code end}. */
    static long ripple(long[] x, int at, int end, long amount) {
        long rest = amount;
        for (int i = at; i < end && rest != 0; i++) {
            long limb = x[i] + rest;
            rest = carry(x[i], rest, limb) + (rest >> 63);
            x[i] = limb;
        }
        return rest;
    }
}
