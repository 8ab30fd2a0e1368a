package dev.rafter.kernels.npb;

/** The benchmarks' random numbers: each state is 5¹³ times the one before, modulo 2⁴⁶, and a draw is the state ÷ 2⁴⁶. */
public final class NpbRandom {
    public static final long MULTIPLIER = 1_220_703_125L;
    public static final long MASK = (1L << 46) - 1;
    public static final double SCALE = 0x1p-46;

    /** The seed of every benchmark but EP. */
    public static final long SEED = 314_159_265L;

    private long state;

    public NpbRandom(long seed) {
        state = seed;
    }

    /** A number in (0, 1). A product that wraps at 64 bits still has its low 46 right. */
    public double next() {
        state = (state * MULTIPLIER) & MASK;
        return state * SCALE;
    }

    /** The state after so many draws, by repeated squaring. */
    public static long after(long seed, long draws) {
        long reached = seed;
        for (long left = draws, power = MULTIPLIER; left > 0; left >>= 1, power *= power) {
            reached *= (left & 1) == 1 ? power : 1;
        }
        return reached & MASK;
    }

    /**
     * The products that it takes to jump to each of the first {@code count} multiples of {@code spacing}, both powers of
     * two: a square for each bit of the distance, and one more for each bit that is set.
     */
    public static double jumpOperations(int count, long spacing) {
        int bits = Integer.numberOfTrailingZeros(count);
        return (count - 1.0) * (Long.numberOfTrailingZeros(spacing) - 1) + 1.5 * bits * count;
    }
}
