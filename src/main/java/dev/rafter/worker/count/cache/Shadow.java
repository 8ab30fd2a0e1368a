package dev.rafter.worker.count.cache;

import static dev.rafter.worker.count.cache.LruSets.ABSENT;

import java.util.Arrays;

/**
 * A fully associative LRU cache that is fed what one real cache is fed. The difference between their misses is what
 * the real one's sets cost. A large one follows a sample of the lines, in as much less room.
 */
final class Shadow {
    private static final int LEAST_SAMPLED_LINES = 1 << 10;

    /** A sample of data that just overflows the cache might fit by chance. This much less room is two deviations. */
    private static final int SAMPLING_MARGIN = 16;

    /** A line is moved to the front only once while this fraction of the cache passes it, which spares most hits. */
    private static final int EPOCHS = 32;

    /** The lines of the ledger that each line here stands for. */
    final int weight;

    /** A line that has been used in the present epoch need not be used again. */
    int epoch;

    private final int thinShift;
    private final int sampleShift;
    private final int epochUses;
    private final int bucketShift;
    private final LruSets order;
    private final int[] firstInBucket;
    private final int[] nextInBucket;
    private final boolean[] dirty;
    private int usesLeft;

    Shadow(Geometry geometry) {
        int lines = geometry.modelledSets() * geometry.ways();
        weight = Math.max(1, Integer.highestOneBit(lines / LEAST_SAMPLED_LINES));
        sampleShift = Integer.numberOfTrailingZeros(weight);
        thinShift = Integer.numberOfTrailingZeros(geometry.thinning());
        int room = weight == 1 ? lines : (lines - lines / SAMPLING_MARGIN) / weight;
        epochUses = Math.max(1, room / EPOCHS);
        usesLeft = epochUses;
        order = new LruSets(1, room);
        firstInBucket = new int[16 * Integer.highestOneBit(room)];
        bucketShift = Long.SIZE - Integer.numberOfTrailingZeros(firstInBucket.length);
        nextInBucket = new int[room];
        dirty = new boolean[room];
        Arrays.fill(firstInBucket, ABSENT);
    }

    boolean follows(long line) {
        return weight == 1 || Geometry.isDrawn(line >>> thinShift, sampleShift);
    }

    /** Returns whether the line was there. */
    boolean use(long line) {
        if (--usesLeft == 0) {
            usesLeft = epochUses;
            epoch++;
        }
        int slot = find(line);
        if (slot != ABSENT) {
            order.makeNewest(0, slot);
            return true;
        }
        slot = order.oldestIn(0);
        unlink(slot);
        order.replaceOldest(0, slot, line);
        dirty[slot] = false;
        int bucket = bucketOf(line);
        nextInBucket[slot] = firstInBucket[bucket];
        firstInBucket[bucket] = slot;
        return false;
    }

    /** Returns whether this costs a write-back that was not due already. */
    boolean write(long line) {
        int slot = find(line);
        if (slot == ABSENT) {
            return true;
        }
        boolean wasClean = !dirty[slot];
        dirty[slot] = true;
        return wasClean;
    }

    /** Another core takes the line, as it would from a cache of any shape. */
    void surrender(long line, boolean keepCopy) {
        int slot = find(line);
        if (slot != ABSENT) {
            dirty[slot] = false;
            if (!keepCopy) {
                unlink(slot);
                order.vacate(0, slot);
            }
        }
    }

    private int find(long line) {
        int slot = firstInBucket[bucketOf(line)];
        while (slot != ABSENT && order.lineIn(slot) != line) {
            slot = nextInBucket[slot];
        }
        return slot;
    }

    private void unlink(int slot) {
        long line = order.lineIn(slot);
        if (line == ABSENT) {
            return;
        }
        int bucket = bucketOf(line);
        int before = firstInBucket[bucket];
        if (before == slot) {
            firstInBucket[bucket] = nextInBucket[slot];
            return;
        }
        while (nextInBucket[before] != slot) {
            before = nextInBucket[before];
        }
        nextInBucket[before] = nextInBucket[slot];
    }

    private int bucketOf(long line) {
        return (int) ((line * Geometry.GOLDEN) >>> bucketShift);
    }
}
