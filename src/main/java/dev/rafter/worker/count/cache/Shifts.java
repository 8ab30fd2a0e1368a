package dev.rafter.worker.count.cache;

import java.util.SplittableRandom;

/**
 * When a {@link Shadow} is at work. It follows the start of a run without a break, and then takes ever longer rests, so
 * that it costs a long run little. Time is told in the real cache's misses, since only they can be conflicts.
 */
final class Shifts {
    /** In misses for each line of the cache: a shift, and the catching up that follows a rest. */
    private static final int SHIFT = 8, CATCHING_UP = 2;

    /** Each shift stands for one more after so many shifts' time, up to a limit. */
    private static final int SHIFTS_A_STEP = 32, MOST_WEIGHT = 16;

    /** A tiny cache's shifts would be shorter than a kernel's inner loop. */
    private static final int LEAST_LINES = 512;

    private final long lines;
    private final SplittableRandom lots = new SplittableRandom(1);
    private long missesLeft;
    private long elapsedShifts;
    private int nextWeight = 1;

    boolean awake = true;

    /** How many shifts' time the present one stands for; zero while resting or catching up. */
    int weight = 1;

    Shifts(int lines) {
        this.lines = Math.max(lines, LEAST_LINES);
        missesLeft = SHIFT * this.lines;
    }

    void noteMiss() {
        if (--missesLeft == 0) {
            change();
        }
    }

    private void change() {
        if (weight > 0) {
            elapsedShifts += weight;
            nextWeight = (int) Math.min(MOST_WEIGHT, 1 + elapsedShifts / SHIFTS_A_STEP);
        }
        if (weight > 0 && nextWeight > 1) {
            // Rests of uneven length cannot fall in step with a kernel's phases.
            long mean = ((nextWeight - 1L) * SHIFT - CATCHING_UP) * lines;
            missesLeft = lots.nextLong(mean - 4 * lines, mean + 4 * lines + 1);
            awake = false;
            weight = 0;
        } else if (!awake) {
            missesLeft = CATCHING_UP * lines;
            awake = true;
        } else {
            missesLeft = SHIFT * lines;
            weight = nextWeight;
        }
    }
}
