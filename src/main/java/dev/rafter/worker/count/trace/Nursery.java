package dev.rafter.worker.count.trace;

/**
 * The temporaries of one thread: small objects and arrays that it has only just allocated. The JIT mostly keeps those
 * in registers, so accesses to them are not counted. One that lives longer is data like any other.
 */
final class Nursery {
    /** A temporary has grown up once this much more has been allocated: a few dozen objects. */
    private static final long BYTES = 1024;

    /** Or once this many accesses have passed with nothing allocated. */
    private static final long ACCESSES = 128;

    private long from;
    private long to;
    private long until;

    /** The entries of the thread's trace so far. */
    long clock;

    void born(long end, int bytes, long now) {
        boolean follows = end - bytes == to && now < until;
        from = follows ? Math.max(from, end - BYTES) : end - bytes;
        to = end;
        until = now + ACCESSES;
    }

    boolean holds(long address, long now) {
        return now < until && address >= from && address < to;
    }
}
