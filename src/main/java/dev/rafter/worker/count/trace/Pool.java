package dev.rafter.worker.count.trace;

/**
 * Data that the same sites range over: an array, a matrix with its rows, or buffers that are swapped. Its size limits
 * the lines that those sites can ever touch for the first time.
 */
public final class Pool {
    private Pool parent = this;
    private long bytes;

    public long bytes() {
        return root().bytes;
    }

    void grow(long more) {
        root().bytes += more;
    }

    void absorb(Pool other) {
        Pool mine = root();
        Pool theirs = other.root();
        if (!mine.equals(theirs)) {
            theirs.parent = mine;
            mine.bytes += theirs.bytes;
        }
    }

    Pool root() {
        while (!parent.parent.equals(parent)) {
            parent = parent.parent;
        }
        return parent;
    }
}
