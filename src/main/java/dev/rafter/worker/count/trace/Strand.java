package dev.rafter.worker.count.trace;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One thread's buffer of accesses. The thread appends without a lock, and a round takes what it finds there. */
final class Strand {
    static final int NO_CORE = -1;

    final Thread thread;
    final Layout.Chunk chunk = new Layout.Chunk();
    final Nursery nursery = new Nursery();

    @Nullable
    Object[] data = new Object[0];

    long[] words = new long[0];
    int length;

    /** The accesses that it has passed over since the last spot check. */
    long skimmed;

    // The rest belongs to Rounds.
    int taken;
    int core = NO_CORE;
    boolean full;
    boolean dormant;

    /** Set while it has work to go on with, whatever state its thread is in. */
    volatile boolean expected;

    Strand(Thread thread) {
        this.thread = thread;
    }

    void add(@Nullable Object target, long word, Rounds rounds) {
        if (length == words.length) {
            rounds.makeRoom(this);
        }
        int at = length;
        data[at] = target;
        words[at] = word;
        VarHandle.releaseFence();
        length = at + 1;
    }

    /** How far another thread may read the buffer. */
    int published() {
        int end = length;
        VarHandle.acquireFence();
        return end;
    }

    void resize(int capacity) {
        data = Arrays.copyOf(data, capacity);
        words = Arrays.copyOf(words, capacity);
    }
}
