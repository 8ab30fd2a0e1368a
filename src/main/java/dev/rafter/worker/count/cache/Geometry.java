package dev.rafter.worker.count.cache;

import dev.rafter.model.Cache;

/**
 * The shape of one level of cache, and the set that each line falls in.
 *
 * @param copies those that the team reaches
 * @param thinning 1 when all sets are modelled; otherwise one set in so many, a power of two, stands for the rest
 */
public record Geometry(int lineShift, int sets, int ways, int copies, int thinning) {
    static final int NOT_MODELLED = -1;

    /** 2⁶⁴ over the golden ratio: multiplying by it spreads evenly spaced numbers over the top bits. */
    static final long GOLDEN = 0x9E3779B97F4A7C15L;

    /** More ways than this behave as a fully associative cache does, and only slow the search. */
    private static final int MOST_WAYS = 64;

    /** The lines of the last level that are modelled at most. More would not stay in a real cache, and would be far slower. */
    private static final long MOST_LINES = 1 << 16;

    static Geometry of(Cache cache, int leastLineShift, int copies, boolean first, boolean last) {
        int lineShift = Math.max(leastLineShift, 31 - Integer.numberOfLeadingZeros(cache.lineBytes()));
        long lines = Math.max(1, cache.bytes() >> lineShift);
        int ways = (int) Math.min(lines, Math.clamp(cache.ways(), 1, MOST_WAYS));
        int thinning =
                last && !first ? Integer.highestOneBit(2 * (int) Math.ceilDiv(lines * copies, MOST_LINES) - 1) : 1;
        return new Geometry(lineShift, Math.toIntExact(lines / ways), ways, copies, thinning);
    }

    public int lineBytes() {
        return 1 << lineShift;
    }

    /** The size of one copy. */
    public long bytes() {
        return (long) sets * ways * lineBytes();
    }

    /** The bytes that one line in the ledger stands for. */
    public double bytesPerBookedLine() {
        return (double) lineBytes() * sets / modelledSets();
    }

    int modelledSets() {
        return sets / thinning;
    }

    /**
     * Every level is indexed by the virtual address, as the textbook's and cachegrind's are. Beyond the first, that
     * takes huge pages and a cache that does not hash its addresses, so conflicts there are the most that there can be.
     */
    int setOf(long line) {
        int set = (int) ((sets & (sets - 1)) == 0 ? line & (sets - 1) : line % sets);
        if (thinning == 1) {
            return set;
        }
        int shift = Integer.numberOfTrailingZeros(thinning);
        return isDrawn(set, shift) && set >> shift < sets >> shift ? set >> shift : NOT_MODELLED;
    }

    /** Draws one number, as if by lot, from each run of 2 to that power: fair to any stride, and exact for a stream. */
    static boolean isDrawn(long number, int shift) {
        long hash = (number >>> shift) * GOLDEN;
        return ((((hash ^ (hash >>> 29)) * 0xBF58476D1CE4E5B9L) >>> 40 ^ number) & ((1L << shift) - 1)) == 0;
    }
}
