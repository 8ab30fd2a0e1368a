package dev.rafter.kernels.bigmul;

import java.util.SplittableRandom;

/** Two numbers of the same length, in limbs of 64 bits with the lowest first. */
public final class Operands {
    static final String RANDOM = "random", ONES = "ones", RUNS = "runs";

    private static final long SEED = 1971;

    private final long[] a;
    private final long[] b;

    /** Takes the arrays over. */
    public Operands(long[] a, long[] b) {
        if (a.length != b.length || a.length == 0) {
            throw new IllegalArgumentException("operands of " + a.length + " and " + b.length + " limbs");
        }
        this.a = a;
        this.b = b;
    }

    /** Each has exactly so many bits: its highest is set. */
    public static Operands generated(int bits, String kind) {
        var random = new SplittableRandom(SEED);
        return new Operands(number(bits, kind, random), number(bits, kind, random));
    }

    private static long[] number(int bits, String kind, SplittableRandom random) {
        long[] limbs = new long[Math.ceilDiv(bits, Long.SIZE)];
        long run = -1;
        for (int i = 0; i < limbs.length; i++) {
            limbs[i] = switch (kind) {
                case RANDOM -> random.nextLong();
                case ONES -> -1;
                case RUNS -> {
                    // One limb in eight turns from ones to zeros, or back, at some bit.
                    long turn = random.nextInt(8) == 0 ? -1L << random.nextInt(Long.SIZE) : 0;
                    long limb = run ^ turn;
                    run = limb >> 63;
                    yield limb;
                }
                default -> throw new IllegalArgumentException(kind);
            };
        }
        long highest = 1L << ((bits - 1) % Long.SIZE);
        limbs[limbs.length - 1] = (limbs[limbs.length - 1] & (highest - 1)) | highest;
        return limbs;
    }

    public int limbs() {
        return a.length;
    }

    /** The array itself, which must not be changed. */
    public long[] a() {
        return a;
    }

    /** The array itself, which must not be changed. */
    public long[] b() {
        return b;
    }
}
