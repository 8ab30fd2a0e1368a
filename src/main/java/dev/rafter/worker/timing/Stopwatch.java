package dev.rafter.worker.timing;

import com.sun.management.ThreadMXBean;
import dev.rafter.worker.subject.Subject;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Times calls of a kernel and weighs what they allocate, leaving out its {@link Subject#reset()}. */
final class Stopwatch {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private final Subject subject;
    private final boolean resets;
    private final boolean threaded;
    private final List<Double> allocations = new ArrayList<>();

    /**
     * @param resets whether each call needs a reset of its own
     * @param threaded whether other threads may work for it
     */
    Stopwatch(Subject subject, boolean resets, boolean threaded) {
        this.subject = subject;
        this.resets = resets;
        this.threaded = threaded;
    }

    /** The mean time of so many calls. Without a reset they are timed as one, which spreads the clock's own cost. */
    double secondsPerCall(int calls) {
        long nanos = 0;
        int together = resets ? 1 : calls;
        for (int done = 0; done < calls; done += together) {
            subject.reset();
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
        return Math.max(1, nanos) * 1e-9 / calls;
    }

    /** The bytes of one call. The least of the last batches is that of compiled code, with nothing else going on. */
    double allocatedBytes() {
        return Math.rint(Collections.min(
                allocations.subList(Math.max(0, allocations.size() - StoppingRule.LEAST_SAMPLES), allocations.size())));
    }

    private long allocated() {
        return threaded ? THREADS.getTotalThreadAllocatedBytes() : THREADS.getCurrentThreadAllocatedBytes();
    }

    /** The worker's JVM is told never to inline this, so that the JIT cannot merge one call's work with the next. */
    private void call() {
        subject.run();
    }
}
