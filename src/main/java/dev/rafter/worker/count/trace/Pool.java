package dev.rafter.worker.count.trace;

/**
 * Data that the same sites range over: an array, a matrix with its rows, buffers that are swapped, or the objects of a
 * class. Its size limits what those sites can ever touch for the first time.
 */
public final class Pool {
    private Pool parent = this;
    private long bytes;
    private long payloadBytes;

    // Of the part that the run allocated: its addresses, and the most that was allocated from a birth to a use.
    private long lowest = Long.MAX_VALUE;
    private long highest;
    private long reach;

    /** The room that it takes in memory. */
    public long bytes() {
        return root().bytes;
    }

    /** The same without headers, padding and unused fields. */
    public long payloadBytes() {
        return root().payloadBytes;
    }

    /** Of what the run allocated for it, the share that was in use at one time. */
    public double liveShare() {
        Pool root = root();
        return root.reach == 0 ? 1 : Math.min(1, (double) root.reach / (root.highest - root.lowest));
    }

    public void grow(long moreBytes, long morePayload) {
        root().bytes += moreBytes;
        root().payloadBytes += morePayload;
    }

    public void absorb(Pool other) {
        Pool mine = root();
        Pool theirs = other.root();
        if (!mine.equals(theirs)) {
            theirs.parent = mine;
            grow(theirs.bytes, theirs.payloadBytes);
            mine.lowest = Math.min(mine.lowest, theirs.lowest);
            mine.highest = Math.max(mine.highest, theirs.highest);
            mine.reach = Math.max(mine.reach, theirs.reach);
        }
    }

    /** @param newest where the latest allocation ends */
    void useFresh(long from, long to, long newest) {
        Pool root = root();
        root.lowest = Math.min(root.lowest, from);
        root.highest = Math.max(root.highest, to);
        root.reach = Math.max(root.reach, Math.max(to, newest) - from);
    }

    Pool root() {
        while (!parent.parent.equals(parent)) {
            parent = parent.parent;
        }
        return parent;
    }
}
