package dev.rafter.worker.count.trace;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A thread whose accesses, operations and loops are recorded. It pauses whenever its trace is full. */
final class Strand extends Thread {
    /** A loop that touches no memory still pauses after so many iterations, so that it can be stopped. */
    private static final int PAUSE_MASK = (1 << 18) - 1;

    final Trace trace;
    final long[] loops = new long[2 * Recording.MOST_LOOPS];
    long operations;

    private final Consumer<Strand> pause;

    Strand(int capacity, Runnable body, Consumer<Strand> pause) {
        super(body, "rafter-count");
        this.pause = pause;
        trace = new Trace(capacity);
        setDaemon(true);
    }

    void record(@Nullable Object data, long offset, int code) {
        Trace buffer = trace;
        int at = buffer.length++;
        buffer.data[at] = data;
        buffer.words[at] = (offset << Trace.OFFSET_SHIFT) | code;
        if (at + 1 == buffer.words.length) {
            pause.accept(this);
        }
    }

    void countLoop(int counter) {
        if ((++loops[counter] & PAUSE_MASK) == 0) {
            pause.accept(this);
        }
    }
}
