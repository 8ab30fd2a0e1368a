package dev.rafter.worker.count.trace;

/** What is counted of each site before its accesses reach the caches. */
public enum Tally {
    /** Accesses that never reached memory: to a temporary, to a field held in a register, or with no lane set. */
    DROPPED,
    /** Calls that make several accesses, such as a copy. */
    BURSTS,
    /** The accesses of those calls, whether or not all were then seen. */
    ANNOUNCED,
    /** Accesses that no prefetcher would foresee. */
    IRREGULAR,
    /** Bytes that no access had touched before. */
    NEW_BYTES,
    /** The part of those that the run itself allocated. */
    FRESH_BYTES,
    /** Bytes that no store had written before. */
    NEW_WRITTEN;

    @SuppressWarnings("EnumOrdinal") // It only indexes arrays in memory.
    public int index() {
        return ordinal();
    }
}
