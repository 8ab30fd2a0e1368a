package dev.rafter.kernels.c45;

import dev.rafter.kernels.c45.GainRatio.Candidate;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best threshold of a numeric column. It is given the cases in rising order, and moves each from the right of
 * the threshold to the left. Thresholds are compared by a whole-number estimate of the information that they leave, so
 * true logarithms are needed only for the winner and for close calls.
 */
final class ThresholdScan {
    /** C4.5 puts no threshold between values that are closer. */
    private static final double GAP = 1e-5;

    /** The logarithms of 1 to 2 in 1,024 steps, in units of 2⁻³⁰. */
    private static final int[] LOG2 = new int[1025];

    /** Bits for each row. An estimate is off by at most 1.8e-7, so the difference of two is off by less than this. */
    private static final double DOUBT = 4e-7;

    static {
        Arrays.setAll(LOG2, i -> (int) Math.round(Math.log(1 + i / 1024.0) / Math.log(2) * (1 << 30)));
    }

    private final long[] known;
    private final long[] left;
    private final long[] bestLeft;
    private final long[] scratch;
    private long total;
    private long knownWeight;
    private long leftWeight;
    private long least;
    private long mayWin;
    private long surelyWins;
    private long bestEstimate;
    private int thresholds;
    private double previous;
    private double below;
    private double above;

    ThresholdScan(int classes) {
        known = new long[classes];
        left = new long[classes];
        bestLeft = new long[classes];
        scratch = new long[classes];
    }

    /** Starts on a node with these weights of the classes. */
    void start(long[] counts) {
        for (int label = 0; label < counts.length; label++) {
            known[label] = counts[label];
            left[label] = 0;
            bestLeft[label] = 0;
        }
        total = Cases.sum(counts);
    }

    /** Takes out a case that misses the value. */
    void leaveOut(int label, long weight) {
        known[label] -= weight;
    }

    /** Comes after the last {@link #leaveOut} and before the first {@link #next}. */
    void open() {
        knownWeight = Cases.sum(known);
        leftWeight = 0;
        least = Math.clamp(knownWeight / (10L * known.length), GainRatio.LEAST, 25 * Cases.ONE) - Cases.TIE;
        mayWin = (long) ((GainRatio.TIE - DOUBT) * total);
        surelyWins = (long) ((GainRatio.TIE + DOUBT) * total);
        bestEstimate = estimate();
        thresholds = 0;
        previous = Double.POSITIVE_INFINITY;
    }

    void next(double value, int label, long weight) {
        if (previous + GAP < value && leftWeight >= least && knownWeight - leftWeight >= least) {
            thresholds++;
            long estimate = estimate();
            if (bestEstimate - estimate > mayWin) {
                challenge(estimate, value);
            }
        }
        left[label] += weight;
        leftWeight += weight;
        previous = value;
    }

    /** Release 8 charges a test for the bits that name its threshold among all that were tried. */
    @Nullable
    Candidate best() {
        long weight = Cases.sum(bestLeft);
        if (weight == 0) {
            return null;
        }
        double bits = GainRatio.information(known) - remaining(bestLeft) - Math.log(thresholds) / Math.log(2);
        double gain = bits * Cases.ONE / total;
        if (gain < GainRatio.TIE) {
            return null;
        }
        double midpoint = below / 2 + above / 2;
        return new Candidate(
                gain,
                GainRatio.ratio(gain, new long[] {weight, knownWeight - weight}, total),
                midpoint < above ? midpoint : below);
    }

    private void challenge(long estimate, double value) {
        if (bestEstimate - estimate > surelyWins
                || (remaining(bestLeft) - remaining(left)) * Cases.ONE / total > GainRatio.TIE) {
            bestEstimate = estimate;
            below = previous;
            above = value;
            for (int label = 0; label < left.length; label++) {
                bestLeft[label] = left[label];
            }
        }
    }

    /** The information that is left on the two sides of a threshold. */
    private double remaining(long[] onLeft) {
        for (int label = 0; label < known.length; label++) {
            scratch[label] = known[label] - onLeft[label];
        }
        return GainRatio.information(onLeft) + GainRatio.information(scratch);
    }

    /** The same for the present threshold, in units of 2⁻³² bits. */
    private long estimate() {
        long sum = term(leftWeight) + term(knownWeight - leftWeight);
        for (int label = 0; label < known.length; label++) {
            sum -= term(left[label]) + term(known[label] - left[label]);
        }
        return sum;
    }

    /** About x log₂ x. The leading one gives the logarithm's whole part, and the table the rest. */
    private static long term(long x) {
        int zeros = Long.numberOfLeadingZeros(x);
        long digits = x << zeros;
        int step = (int) (digits >>> 53) & 1023;
        long between = (digits >>> 33) & 0xFFFFF;
        long log = ((long) (63 - zeros) << 30) + LOG2[step] + (((LOG2[step + 1] - LOG2[step]) * between) >> 20);
        return Math.multiplyHigh(x << 7, log << 27);
    }
}
