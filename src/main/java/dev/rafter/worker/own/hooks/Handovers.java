package dev.rafter.worker.own.hooks;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;

/**
 * Where one call hands work to other threads, and where it waits for them. Unlike what a clock would show of the
 * threads, this is the same on a busy machine as on an idle one. Timed calls are not recorded.
 */
public final class Handovers {
    private static volatile @Nullable Handovers current;

    private final Thread caller = Thread.currentThread();
    private final Map<Thread, Integer> startLines = new WeakHashMap<>();
    private int lastLine;
    private int outstanding;
    private int mostOutstanding;
    private boolean uncounted;
    private int forkJoinThreads;
    private long handedOverAt;
    private long besideNanos;

    /**
     * What a call did.
     *
     * @param most the tasks that it had handed over singly before it waited for any
     * @param uncounted whether it also handed over tasks in a way that does not show their number
     * @param forkJoinThreads those that a parallel stream or a forked task was offered
     * @param besideNanos the caller's own CPU time between handing work over and waiting for it
     * @param waited whether it waited after its last hand-over
     */
    public record Tally(int most, boolean uncounted, int forkJoinThreads, long besideNanos, boolean waited) {}

    public Tally record(Runnable call) {
        synchronized (this) {
            outstanding = mostOutstanding = forkJoinThreads = 0;
            besideNanos = handedOverAt = 0;
            uncounted = false;
        }
        current = this;
        try {
            call.run();
        } finally {
            current = null;
        }
        synchronized (this) {
            return new Tally(mostOutstanding, uncounted, forkJoinThreads, besideNanos, handedOverAt == 0);
        }
    }

    /** The line that started a thread or, for one of a pool, that last handed work over. Zero when there is none. */
    public synchronized int lineOf(@Nullable Thread thread) {
        return startLines.getOrDefault(thread, lastLine);
    }

    /** Virtual threads are among these, and in no thread group. */
    public synchronized List<Thread> started() {
        return List.copyOf(startLines.keySet());
    }

    public static void started(Thread thread, int line) {
        Handovers log = current;
        if (log != null) {
            log.add(thread, line, true);
        }
    }

    public static void one(int line) {
        Handovers log = current;
        if (log != null) {
            log.add(null, line, true);
        }
    }

    public static void many(int line) {
        Handovers log = current;
        if (log != null) {
            log.add(null, line, false);
        }
    }

    public static void forked(int line) {
        Handovers log = current;
        if (log != null) {
            ForkJoinPool pool = ForkJoinTask.getPool();
            log.fork(
                    pool == null || pool.equals(ForkJoinPool.commonPool())
                            ? Host.availableProcessors()
                            : pool.getParallelism());
        }
    }

    public static void waiting() {
        Handovers log = current;
        if (log != null && Thread.currentThread().equals(log.caller)) {
            log.await();
        }
    }

    private synchronized void add(@Nullable Thread thread, int line, boolean single) {
        lastLine = line;
        if (thread != null) {
            startLines.put(thread, line);
        }
        boolean byCaller = Thread.currentThread().equals(caller);
        uncounted |= !single || !byCaller;
        if (byCaller) {
            mostOutstanding = Math.max(mostOutstanding, ++outstanding);
            handedOverAt = cpuNanos();
        }
    }

    private synchronized void fork(int threads) {
        forkJoinThreads = Math.max(forkJoinThreads, threads);
    }

    private synchronized void await() {
        if (handedOverAt != 0) {
            besideNanos = Math.max(besideNanos, cpuNanos() - handedOverAt);
        }
        handedOverAt = 0;
        outstanding = 0;
    }

    private static long cpuNanos() {
        return Math.max(1, ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
    }
}
