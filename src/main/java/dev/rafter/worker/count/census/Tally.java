package dev.rafter.worker.count.census;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One thread's counters. Only that thread adds to them, so they need no lock. */
final class Tally {
    final Thread thread;
    final long[] counts;

    /** The counts when the run began. Code of the set-up that is still running keeps the array, so it is not replaced. */
    private long[] atStart = {};

    /** The counts of the blocks when the thread's work was last taken. */
    private final long[] taken;

    private @Nullable Predictor[] predictors = {};

    Tally(Thread thread, int counters, int blocks) {
        this.thread = thread;
        counts = new long[counters];
        taken = new long[blocks];
    }

    synchronized void start() {
        atStart = counts.clone();
        System.arraycopy(atStart, Counters.PADDING, taken, 0, taken.length);
    }

    synchronized void addTo(long[] totals) {
        for (int i = 0; i < counts.length; i++) {
            totals[i] += counts[i] - (i < atStart.length ? atStart[i] : 0);
        }
    }

    /** The work that the thread has done since this was last asked. */
    synchronized Piece take(int[] instructions, BitSet claiming) {
        long work = 0;
        long claims = 0;
        long most = 0;
        int busiest = 0;
        for (int block = 0; block < taken.length; block++) {
            long runs = counts[Counters.PADDING + block] - taken[block];
            if (runs != 0) {
                taken[block] += runs;
                long share = runs * instructions[block];
                work += share;
                claims += claiming.get(block) ? runs : 0;
                if (share > most) {
                    most = share;
                    busiest = block;
                }
            }
        }
        return new Piece(work, busiest, claims);
    }

    Predictor predictor(int counter) {
        if (counter >= predictors.length) {
            predictors = Arrays.copyOf(predictors, counts.length);
        }
        Predictor predictor = predictors[counter];
        if (predictor == null) {
            predictor = new Predictor();
            predictors[counter] = predictor;
        }
        return predictor;
    }
}
