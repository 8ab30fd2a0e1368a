package dev.rafter.kernels.bigmul;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;

/**
 * Three products of half the length in place of four, again and again: n^1.58 products.
 *
 * <p>With a = a₁·B + a₀ and b = b₁·B + b₀, the middle term a₁b₀ + a₀b₁ is a₀b₀ + a₁b₁ − (a₀ − a₁)(b₀ − b₁).
 */
public final class Karatsuba implements Solver<long[]> {
    /** Up to this many limbs, the extra sums cost more than the product that they save. */
    private static final int SHORT = 32;

    private final long[] a;
    private final long[] b;
    private final long[] product;
    private final long[] scratch;

    public Karatsuba(Operands operands, Team team) {
        a = operands.a().clone();
        b = operands.b().clone();
        product = new long[2 * a.length];
        scratch = new long[scratchFor(a.length)];
    }

    static int scratchFor(int n) {
        return n <= SHORT ? 0 : 2 * Math.ceilDiv(n, 2) + scratchFor(Math.ceilDiv(n, 2));
    }

    @Override
    public void run() {
        multiply(product, 0, a, 0, b, 0, a.length, scratch, 0);
    }

    /**
     * Two numbers of n limbs give one of 2n. The scratch space is unused from {@code free} on. Were this method shorter,
     * the JIT would inline it into itself, and take several times as long to compile it for no gain.
     */
    static void multiply(
            long[] product, int at, long[] a, int aAt, long[] b, int bAt, int n, long[] scratch, int free) {
        if (n <= SHORT) {
            Schoolbook.multiply(product, at, a, aAt, b, bAt, n);
            return;
        }
        int low = n - n / 2, high = n / 2, deeper = free + 2 * low;

        // The two differences, each the greater part less the smaller, wait where the product will go.
        boolean aRises = rises(a, aAt, low, high), bRises = rises(b, bAt, low, high);
        long aBorrow = Limbs.subtract(product, at, a, aRises ? aAt + low : aAt, a, aRises ? aAt : aAt + low, high);
        long bBorrow =
                Limbs.subtract(product, at + low, b, bRises ? bAt + low : bAt, b, bRises ? bAt : bAt + low, high);
        if (low > high) {
            product[at + high] = a[aAt + high] - aBorrow;
            product[at + low + high] = b[bAt + high] - bBorrow;
        }

        multiply(scratch, free, product, at, product, at + low, low, scratch, deeper);
        multiply(product, at, a, aAt, b, bAt, low, scratch, deeper);
        multiply(product, at + 2 * low, a, aAt + low, b, bAt + low, high, scratch, deeper);

        long top = aRises == bRises
                ? -Limbs.subtract(scratch, free, product, at, scratch, free, 2 * low)
                : Limbs.add(scratch, free, product, at, scratch, free, 2 * low);
        long carry = Limbs.add(scratch, free, scratch, free, product, at + 2 * low, 2 * high);
        top += Limbs.ripple(scratch, free + 2 * high, deeper, carry);
        top += Limbs.add(product, at + low, product, at + low, scratch, free, 2 * low);
        Limbs.ripple(product, at + 3 * low, at + 2 * n, top);
    }

    /** Whether the upper part of x is greater than the lower, which may be a limb longer. */
    private static boolean rises(long[] x, int at, int low, int high) {
        int i = high - 1;
        while (i > 0 && x[at + i] == x[at + low + i]) {
            i--;
        }
        return (low == high || x[at + high] == 0) && Long.compareUnsigned(x[at + i], x[at + low + i]) < 0;
    }

    @Override
    public long[] result() {
        return product;
    }
}
