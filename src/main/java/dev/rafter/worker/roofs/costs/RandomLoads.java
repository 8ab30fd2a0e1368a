package dev.rafter.worker.roofs.costs;

import java.util.SplittableRandom;

/** Loads from random lines of one level's working set. */
final class RandomLoads {
    /** The data is in rows of a cache line. Where lines are twice as long, neighbours are still far apart in time. */
    private static final int ROW_INTS = 16;

    private static final int PLACES = 512;
    private static final int SAMPLE = 8 * PLACES;

    final Trip latency = new Trip(this::chase, SAMPLE);
    final Trip gather = new Trip(this::gather, 4 * SAMPLE);

    private final int[] data;
    private final int[] places;
    private final int rows;
    private final SplittableRandom random = new SplittableRandom(1);
    private int position;

    /** The size is rounded to a power of two. */
    RandomLoads(long bytes) {
        rows = (int) Long.highestOneBit((long) (Math.sqrt(2) * (double) bytes) / (ROW_INTS * Integer.BYTES));
        data = new int[rows * ROW_INTS];
        for (int row = 0; row < rows; row++) {
            // A linear congruential generator of full period: one cycle through all rows, with no stride to prefetch.
            data[row * ROW_INTS] = ((row * 1_664_525 + 1_013_904_223) & (rows - 1)) * ROW_INTS;
        }
        places = random.ints(PLACES, 0, rows).map(row -> row * ROW_INTS).toArray();
    }

    int rows() {
        return rows;
    }

    /** Sweeps the data twice, since a victim cache takes a line only when a nearer one drops it. */
    void fillCache() {
        int sum = 0;
        for (int i = 0; i < 2 * rows; i++) {
            sum += data[(i & (rows - 1)) * ROW_INTS];
        }
        data[1] = sum;
    }

    /** Follows the cycle for so many loads, and returns where it has got to. */
    int chase(int loads) {
        int[] next = data;
        int at = position;
        for (int i = 0; i < loads; i++) {
            at = next[at];
        }
        position = at;
        return at;
    }

    /** The places come from a short list, as cheaply as a kernel could get them, and are shifted for each pass. */
    private void gather(int loads) {
        int sum = 0;
        for (int left = loads; left > 0; left -= PLACES) {
            sum += gather(data, places, random.nextInt(rows) * ROW_INTS, Math.min(left, PLACES));
        }
        data[1] = sum;
    }

    private static int gather(int[] data, int[] places, int shift, int count) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += data[places[i] ^ shift];
        }
        return sum;
    }
}
