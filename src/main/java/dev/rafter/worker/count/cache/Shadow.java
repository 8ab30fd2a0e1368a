package dev.rafter.worker.count.cache;

import static dev.rafter.worker.count.cache.LruSets.ABSENT;

import org.jspecify.annotations.Nullable;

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

    /** A place for a line: in a ring from newest to oldest, and in the chain of its bucket. */
    private static final class Place {
        long line = ABSENT;
        boolean dirty;
        Place older = this;
        Place newer = this;

        @Nullable
        Place next;
    }

    final Shifts shifts;

    /** A line that has been used in the present epoch need not be used again. */
    int epoch;

    private final int thinShift;
    private final int sampleShift;
    private final int epochUses;
    private final int bucketShift;
    private final @Nullable Place[] buckets;
    private Place newest = new Place();
    private int usesLeft;

    Shadow(Geometry geometry) {
        int lines = geometry.modelledSets() * geometry.ways();
        shifts = new Shifts(lines);
        int weight = Math.max(1, Integer.highestOneBit(lines / LEAST_SAMPLED_LINES));
        sampleShift = Integer.numberOfTrailingZeros(weight);
        thinShift = Integer.numberOfTrailingZeros(geometry.thinning());
        int room = weight == 1 ? lines : (lines - lines / SAMPLING_MARGIN) / weight;
        epochUses = Math.max(1, room / EPOCHS);
        usesLeft = epochUses;
        buckets = new Place[8 * Integer.highestOneBit(room)];
        bucketShift = Long.SIZE - Integer.numberOfTrailingZeros(buckets.length);
        for (int place = 1; place < room; place++) {
            insertAsOldest(new Place());
        }
    }

    boolean follows(long line) {
        return shifts.awake && (sampleShift == 0 || Geometry.isDrawn(line >>> thinShift, sampleShift));
    }

    /** The lines of the ledger that each line here stands for at present. */
    long weight() {
        return (long) shifts.weight << sampleShift;
    }

    /** Returns whether the line was there. */
    boolean use(long line) {
        if (--usesLeft == 0) {
            usesLeft = epochUses;
            epoch++;
        }
        Place place = find(line);
        if (place != null) {
            makeOldest(place);
            newest = place;
            return true;
        }
        place = newest.newer;
        newest = place;
        leaveBucket(place);
        int bucket = bucketOf(line);
        place.line = line;
        place.dirty = false;
        place.next = buckets[bucket];
        buckets[bucket] = place;
        return false;
    }

    /** Returns whether this costs a write-back that was not due already. */
    boolean write(long line) {
        Place place = find(line);
        if (place == null) {
            return true;
        }
        boolean wasClean = !place.dirty;
        place.dirty = true;
        return wasClean;
    }

    /** Another core takes the line, as it would from a cache of any shape. */
    void surrender(long line, boolean keepCopy) {
        Place place = find(line);
        if (place != null) {
            place.dirty = false;
            if (!keepCopy) {
                leaveBucket(place);
                place.line = ABSENT;
                makeOldest(place);
            }
        }
    }

    private @Nullable Place find(long line) {
        Place place = buckets[bucketOf(line)];
        while (place != null && place.line != line) {
            place = place.next;
        }
        return place;
    }

    /** The oldest place is next to the newest in the ring, so a turn of the ring makes it the newest. */
    private void makeOldest(Place place) {
        if (place.equals(newest)) {
            newest = place.older;
        } else {
            place.older.newer = place.newer;
            place.newer.older = place.older;
            insertAsOldest(place);
        }
    }

    private void insertAsOldest(Place place) {
        place.older = newest;
        place.newer = newest.newer;
        newest.newer.older = place;
        newest.newer = place;
    }

    private void leaveBucket(Place place) {
        int bucket = bucketOf(place.line);
        Place before = buckets[bucket];
        if (place.equals(before)) {
            buckets[bucket] = place.next;
            return;
        }
        for (; before != null; before = before.next) {
            if (place.equals(before.next)) {
                before.next = place.next;
                return;
            }
        }
    }

    private int bucketOf(long line) {
        return (int) ((line * Geometry.GOLDEN) >>> bucketShift);
    }
}
