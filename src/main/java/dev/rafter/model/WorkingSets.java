package dev.rafter.model;

import java.util.EnumMap;
import java.util.Map;

/** How much data makes a streaming loop run from one level, and from that level alone. */
public final class WorkingSets {
    private static final long LEAST_DRAM_BYTES = 256L << 20;
    private static final long MOST_DRAM_BYTES = 4L << 30;

    /** A cache that keeps a part of a stream that is too long for it then adds at most 6% to the DRAM figure. */
    private static final int DRAM_OVER_CACHE = 16;

    private WorkingSets() {}

    /**
     * The bytes for each thread. A cache is left out when, shared among so many threads, it is hardly larger than the
     * one before it, as L3 is on many server CPUs: no loop runs from it alone.
     */
    public static Map<Level, Long> perThread(Hardware hardware, int threads, long memoryBytes) {
        var sets = new EnumMap<Level, Long>(Level.class);
        long inner = 0;
        for (Cache cache : hardware.caches()) {
            long room = cache.capacity(threads) / threads;
            if (inner == 0) {
                sets.put(cache.level(), room / 2);
            } else if (room >= 2 * inner) {
                // The geometric mean is as far, on a log scale, from one edge of the plateau as from the other.
                sets.put(cache.level(), (long) Math.sqrt((double) inner * room));
            }
            inner = Math.max(inner, room);
        }
        sets.put(Level.DRAM, dramBytes(hardware, memoryBytes) / threads);
        return sets;
    }

    /** The DRAM working set of all threads together. */
    public static long dramBytes(Hardware hardware, long memoryBytes) {
        boolean assumed = hardware.caches().stream().anyMatch(cache -> cache.origin() == Origin.ESTIMATED);
        long wanted = DRAM_OVER_CACHE * hardware.largestCacheBytes() * (assumed ? 8 : 1);
        return Math.min(Math.clamp(wanted, LEAST_DRAM_BYTES, MOST_DRAM_BYTES), memoryBytes / 4);
    }
}
