package dev.rafter.worker;

import dev.rafter.api.Team;
import dev.rafter.text.Messages;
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
    public static final int CPUS = Runtime.getRuntime().availableProcessors();

    private final int size;

    /** The size by which members are bound to CPUs. It is 1 for a team that is not bound. */
    private final int boundSize;

    private final List<Thread> helpers;
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile boolean closed;
    private int widestSplit;

    /** Counts the splits, and publishes the two fields below. A split allocates nothing that a kernel could be blamed for. */
    private final AtomicInteger turn = new AtomicInteger();

    private int count;
    private Share share = (_, _, _) -> {};

    public ThreadTeam(int size) {
        this(size, true);
    }

    /** A team must not be {@code bound} if its members start threads, which would inherit their one CPU. */
    public ThreadTeam(int size, boolean bound) {
        this.size = size;
        boundSize = bound ? size : 1;
        helpers = IntStream.range(1, size)
                .mapToObj(member ->
                        Thread.ofPlatform().daemon().name("team-" + member).start(() -> serve(member)))
                .toList();
        Affinity.bind(0, boundSize);
        // Waits until every member is in its place.
        split(0, share);
    }

    /** Whether a thread is one of the members that the team itself started. */
    public boolean includes(Thread thread) {
        return helpers.contains(thread);
    }

    /** The most members that one split has given work to since {@link #forgetSplits()}. */
    public int widestSplit() {
        return widestSplit;
    }

    public void forgetSplits() {
        widestSplit = 0;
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
        if (!unfinished.compareAndSet(0, size)) {
            throw new IllegalStateException(Messages.get("own.fault.nested-split"));
        }
        this.count = count;
        this.share = share;
        widestSplit = Math.max(widestSplit, Math.min(count, size));
        turn.incrementAndGet();
        for (int i = 0; i < helpers.size(); i++) {
            LockSupport.unpark(helpers.get(i));
        }
        perform(0);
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
        Affinity.release(boundSize);
        helpers.forEach(LockSupport::unpark);
    }

    private void serve(int member) {
        Affinity.bind(member, boundSize);
        int done = 0;
        long idleSince = System.nanoTime();
        for (int spins = 0; !closed; spins++) {
            if (turn.get() != done) {
                done++;
                perform(member);
                idleSince = System.nanoTime();
                spins = 0;
            } else if (System.nanoTime() - idleSince < SPIN_NANOS) {
                pause(spins);
            } else {
                LockSupport.park();
            }
        }
    }

    private void perform(int member) {
        try {
            share.run(member, (int) ((long) count * member / size), (int) ((long) count * (member + 1) / size));
        } catch (RuntimeException | Error thrown) {
            failure.compareAndSet(null, thrown);
        } finally {
            unfinished.decrementAndGet();
        }
    }

    /** A spinning thread must not keep the core from the one that it waits for. A bound one cannot, and by yielding would only lose a whole time slice to another program. */
    @SuppressWarnings("ThreadPriorityCheck")
    private void pause(int spins) {
        if (crowded() || (spins % 256 == 255 && !Affinity.applies(boundSize))) {
            Thread.yield();
        } else {
            Thread.onSpinWait();
        }
    }
}
