package dev.rafter.worker.timing;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Times calls of a kernel and weighs what they allocate, leaving out the resets between them. */
public final class Stopwatch {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private final Runnable kernel;
    private final @Nullable Runnable reset;
    private final boolean threaded;
    private final LongSupplier ignored;
    private final List<Double> allocations = new ArrayList<>();
    private long timedNanos;

    /**
     * @param reset comes before each call; null when none is needed
     * @param threaded whether other threads may work for it
     * @param ignored the bytes that threads which do not work for it have allocated so far
     */
    public Stopwatch(Runnable kernel, @Nullable Runnable reset, boolean threaded, LongSupplier ignored) {
        this.ignored = ignored;
        this.kernel = kernel;
        this.reset = reset;
        this.threaded = threaded;
    }

    /** The mean time of so many calls. Without a reset they are timed as one, which spreads the clock's own cost. */
    public double secondsPerCall(int calls) {
        if (timedNanos > 0) {
            return time(calls);
        }
        PowerMeter meter = PowerMeter.current();
        PowerMeter.Lap lap = meter.begin();
        double seconds = time(calls);
        meter.keepFirstCall(lap.end());
        return seconds;
    }

    private double time(int calls) {
        long nanos = 0;
        int together = reset == null ? calls : 1;
        for (int done = 0; done < calls; done += together) {
            if (reset != null) {
                reset.run();
            }
            // Asking every thread takes microseconds, so only the first timing of a batch is weighed.
            long before = done == 0 ? allocated() : 0;
            long start = System.nanoTime();
            for (int i = 0; i < together; i++) {
                call();
            }
            nanos += System.nanoTime() - start;
            if (done == 0) {
                long bytes = allocated() - before;
                allocations.add((double) Math.max(0, bytes) / together);
            }
        }
        timedNanos += nanos;
        return Math.max(1, nanos) * 1e-9 / calls;
    }

    /** The time of all its calls so far. */
    double timedSeconds() {
        return timedNanos * 1e-9;
    }

    /** The bytes of one call. The least of the last batches is that of compiled code, with nothing else going on. */
    @Nullable
    Double allocatedBytes() {
        return allocations.reversed().stream()
                .limit(StoppingRule.LEAST_SAMPLES)
                .min(Double::compare)
                .map(Math::rint)
                .orElse(null);
    }

    private long allocated() {
        return threaded
                ? THREADS.getTotalThreadAllocatedBytes() - ignored.getAsLong()
                : THREADS.getCurrentThreadAllocatedBytes();
    }

    /** The worker's JVM is told never to inline this, so that the JIT cannot merge one call's work with the next. */
    private void call() {
        kernel.run();
    }
}
