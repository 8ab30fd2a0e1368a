package dev.rafter.worker;

import dev.rafter.api.Team;
import dev.rafter.worker.hardware.Affinity;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Threads that stay alive between runs. The caller is member 0. An idle member spins for a moment before it sleeps:
 * waking a sleeping thread takes tens of microseconds, which is longer than some whole runs.
 */
public final class ThreadTeam implements Team, AutoCloseable {
    private static final long SPIN_NANOS = 2_000_000;

    /** Read once, since a thread that has been bound sees only its own. */
    private static final int CPUS = Runtime.getRuntime().availableProcessors();

    private final int size;

    private final List<Thread> helpers;
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile @Nullable Task task;
    private volatile boolean closed;

    /** A class and not a record: each one is a new task, even with the same contents. */
    private static final class Task {
        final int count;
        final Share share;

        Task(int count, Share share) {
            this.count = count;
            this.share = share;
        }
    }

    public ThreadTeam(int size) {
        this.size = size;

        helpers = IntStream.range(1, size)
                .mapToObj(member ->
                        Thread.ofPlatform().daemon().name("team-" + member).start(() -> serve(member)))
                .toList();
        Affinity.bind(0, size);
        // Waits until every member is in its place.
        split(0, (_, _, _) -> {});
    }

    /** Whether there are more members than CPUs, so that they must take turns. */
    public boolean crowded() {
        return size > CPUS;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void split(int count, Share share) {
        var next = new Task(count, share);
        unfinished.set(size);
        task = next;
        helpers.forEach(LockSupport::unpark);
        perform(next, 0);
        for (int spins = 0; unfinished.get() > 0; spins++) {
            pause(spins);
        }
        if (failure.get() != null) {
            throw new IllegalStateException(failure.getAndSet(null));
        }
    }

    @Override
    public void close() {
        closed = true;
        Affinity.release(size);
        helpers.forEach(LockSupport::unpark);
    }

    private void serve(int member) {
        Affinity.bind(member, size);
        Task done = null;
        long idleSince = System.nanoTime();
        for (int spins = 0; !closed; spins++) {
            Task current = task;
            if (current != null && !current.equals(done)) {
                perform(current, member);
                done = current;
                idleSince = System.nanoTime();
                spins = 0;
            } else if (System.nanoTime() - idleSince < SPIN_NANOS) {
                pause(spins);
            } else {
                LockSupport.park();
            }
        }
    }

    private void perform(Task current, int member) {
        try {
            long count = current.count;
            current.share.run(member, (int) (count * member / size), (int) (count * (member + 1) / size));
        } catch (RuntimeException | Error thrown) {
            failure.compareAndSet(null, thrown);
        } finally {
            unfinished.decrementAndGet();
        }
    }

    /** A spinning thread must not keep the core from the one that it waits for. A bound one cannot, and by yielding would only lose a whole time slice to another program. */
    @SuppressWarnings("ThreadPriorityCheck")
    private void pause(int spins) {
        if (crowded() || (spins % 256 == 255 && !Affinity.applies(size))) {
            Thread.yield();
        } else {
            Thread.onSpinWait();
        }
    }
}
