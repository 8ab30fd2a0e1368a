package dev.rafter.worker.own.hooks;

import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;

/** The process, the clock and the processor, as a kernel sees them. */
public final class Host {
    /** Each reading of a skewed clock jumps by this, which shows in any unit and at any rounding. */
    private static final long JUMP_NANOS = 1_234_567_891;

    private static final AtomicLong SKEW_NANOS = new AtomicLong();
    private static volatile boolean skewed;
    private static volatile int processors = 1;

    private Host() {}

    /** Thrown in place of ending the worker, so that the line is known. */
    public static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        private final int status;

        Exit(int status) {
            this.status = status;
        }

        public int status() {
            return status;
        }
    }

    @SuppressWarnings("DoNotCallSuggester") // Only rewritten code calls it.
    public static void exit(int status) {
        throw new Exit(status);
    }

    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    public static void offerProcessors(int count) {
        processors = count;
    }

    public static int availableProcessors() {
        return processors;
    }

    public static int availableProcessors(Runtime runtime) {
        return processors;
    }

    /** What differs between a run by the true clock and one by the skewed clock is an elapsed time, and no result. */
    public static void skewClock(boolean on) {
        skewed = on;
    }

    public static long nanoTime() {
        return System.nanoTime() + skewNanos();
    }

    public static long currentTimeMillis() {
        return System.currentTimeMillis() + skewNanos() / 1_000_000;
    }

    public static Instant now() {
        return Instant.now().plusNanos(skewNanos());
    }

    private static long skewNanos() {
        return skewed ? SKEW_NANOS.addAndGet(JUMP_NANOS) : 0;
    }
}
