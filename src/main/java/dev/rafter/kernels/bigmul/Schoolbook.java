package dev.rafter.kernels.bigmul;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;

/** Every limb of one number times every limb of the other, a column of the product at a time: n² products. */
public final class Schoolbook implements Solver<long[]> {
    private final long[] a;
    private final long[] b;
    private final long[] product;

    public Schoolbook(Operands operands, Team team) {
        a = operands.a().clone();
        b = operands.b().clone();
        product = new long[2 * a.length];
    }

    @Override
    public void run() {
        multiply(product, 0, a, 0, b, 0, a.length);
    }

    /** Two numbers of n limbs give one of 2n. */
    static void multiply(long[] product, int at, long[] a, int aAt, long[] b, int bAt, int n) {
        long carried = 0, carriedHigh = 0;
        for (int column = 0; column < 2 * n - 1; column++) {
            // The sums wrap round. Their upper 32 bits are also summed apart, which tells later how often they did.
            long lows = carried, lowTops = carried >>> 32;
            long highs = carriedHigh, highTops = 0;
            int last = aAt + Math.min(column, n - 1), mirror = aAt + bAt + column;
            for (int i = aAt + Math.max(0, column - n + 1); i <= last; i++) {
                long x = a[i], y = b[mirror - i];
                long low = x * y, high = Math.unsignedMultiplyHigh(x, y);
                lows += low;
                lowTops += low >>> 32;
                highs += high;
                highTops += high >>> 32;
            }
            product[at + column] = lows;
            carried = highs + wraps(lows, lowTops);
            carriedHigh = wraps(carried, highTops);
        }
        product[at + 2 * n - 1] = carried;
    }

    /** What a sum has lost beyond its 64 bits. */
    private static long wraps(long sum, long tops) {
        long bottoms = sum - (tops << 32);
        return (tops + (bottoms >>> 32)) >>> 32;
    }

    @Override
    public long[] result() {
        return product;
    }
}
