package dev.rafter.worker.roofs.costs;

import java.util.Arrays;
import java.util.SplittableRandom;

/** One loop with a branch on data, over coin tosses and over the same tosses sorted. */
final class Branches {
    /** Far more than a predictor can learn by heart. */
    private static final int TOSSES = 1 << 18;

    private static final int SAMPLE = 1 << 13;

    private final byte[] tosses = new byte[TOSSES];
    private final byte[] sorted = new byte[TOSSES];
    private final int[] heads = new int[SAMPLE];
    private final long[] tails = new long[SAMPLE];
    private final Trip unforeseen = new Trip(count -> follow(tosses, count), SAMPLE);
    private final Trip foreseen = new Trip(count -> follow(sorted, count), SAMPLE);
    private int from;

    Branches() {
        new SplittableRandom(1).nextBytes(tosses);
        Arrays.fill(sorted, TOSSES / 2, TOSSES, (byte) -1);
        unforeseen.warmedUp(256);
    }

    void sample(double seconds) {
        unforeseen.sample(seconds);
        foreseen.sample(seconds);
    }

    /** Every other toss is guessed wrongly. */
    double mispredictionSeconds() {
        return 2 * Math.max(0, unforeseen.seconds() - foreseen.seconds());
    }

    /** The two ways store different things, which the JIT cannot turn into a conditional move. */
    private void follow(byte[] data, int count) {
        from = (from + SAMPLE) % TOSSES;
        int start = from;
        for (int i = 0; i < count; i++) {
            if (data[start + i] < 0) {
                heads[i] = i;
            } else {
                tails[i] = i;
            }
        }
    }
}
