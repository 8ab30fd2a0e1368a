package dev.rafter.worker.count.trace;

import org.jspecify.annotations.Nullable;

/** How one site moves through memory: its commonest stride, its widest access and the data that it ranges over. */
public final class Pattern {
    /** A stride is common if this share of all steps take it: a little under the half that rows of two reach. */
    private static final double COMMON_SHARE = 0.4;

    private static final int CANDIDATES = 4;

    private final long[] strides = new long[CANDIDATES];
    private final long[] votes = new long[CANDIDATES];
    private final Pool pool = new Pool();
    private final long[] tallies = new long[Tally.values().length];
    private long steps;
    private int elementBytes = Long.BYTES;
    private int widestBytes;

    /** A stride that is not a candidate takes the weakest one's place, so a common one soon keeps its own. */
    void addSteps(long stride, long count) {
        steps += count;
        int weakest = 0;
        for (int i = 0; i < CANDIDATES; i++) {
            if (strides[i] == stride) {
                votes[i] += count;
                return;
            }
            weakest = votes[i] < votes[weakest] ? i : weakest;
        }
        strides[weakest] = stride;
        votes[weakest] = count;
    }

    void add(Tally tally, long amount) {
        tallies[tally.index()] += amount;
    }

    /** In the order of {@link Tally}. */
    public long[] tallies() {
        return tallies.clone();
    }

    void noteElements(int bytes) {
        elementBytes = bytes;
    }

    /** The size of the elements of its array. Native memory is taken to hold 8-byte ones. */
    public int elementBytes() {
        return elementBytes;
    }

    void addWidth(int bytes) {
        widestBytes = Math.max(widestBytes, bytes);
    }

    public @Nullable Long strideBytes() {
        int best = 0;
        for (int i = 1; i < CANDIDATES; i++) {
            best = votes[i] > votes[best] ? i : best;
        }
        return steps > 0 && votes[best] >= COMMON_SHARE * steps ? Long.valueOf(strides[best]) : null;
    }

    public int widestBytes() {
        return widestBytes;
    }

    /** The same object for all sites that share data, until more accesses are replayed. */
    public Pool pool() {
        return pool.root();
    }
}
