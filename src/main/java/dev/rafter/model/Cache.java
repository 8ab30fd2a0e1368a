package dev.rafter.model;

/**
 * One data cache.
 *
 * @param bytes the size of one copy
 * @param copies how many of them the usable CPUs reach: one per core for a private cache, one for a fully shared one
 * @param origin {@code DECLARED} when the system reported it, {@code ESTIMATED} when it had to be assumed
 */
public record Cache(Level level, long bytes, int lineBytes, int ways, int copies, Origin origin) {
    /** The room that so many threads have between them, when the system spreads them over the copies. */
    public long capacity(int threads) {
        return bytes * Math.min(threads, copies);
    }
}
