package dev.rafter.worker.count.census;

import dev.rafter.model.Census;
import dev.rafter.worker.subject.Thrown;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All the threads that run a kernel's code, and how they share its work. The driver is the thread that calls the
 * kernel. Its forks and joins cut the run into parts.
 */
final class Crew {
    private static final int FEW_THREADS = 256;

    private final Counters counters;
    private final int[] instructions;
    private final BitSet claiming = new BitSet();
    private final Map<Long, Tally> tallies = new ConcurrentHashMap<>();
    private final Shares shares;
    private final long[] totals;
    private volatile long driver = -1;
    private Part part = new Part();
    private int crowd = FEW_THREADS;
    private long tasks;
    private int unjoined;
    private boolean waiting;

    /** Gives one task's work to the part in which it was handed in. */
    final class Meter {
        private final Part home = part;
        private final long number = tasks++;

        <T> T measure(Callable<T> task) {
            Tally tally = Probes.tally();
            Piece before = take(tally);
            try {
                return task.call();
            } catch (Exception thrown) {
                throw Thrown.again(thrown);
            } finally {
                synchronized (Crew.this) {
                    home.addTask(number, take(tally).and(before), tally.thread);
                }
            }
        }
    }

    Crew(Counters counters, DataFlow flow) {
        this.counters = counters;
        instructions = counters.blocks.stream().mapToInt(counters::instructions).toArray();
        IntStream.range(0, instructions.length)
                .filter(block -> counters.blocks.get(block).nodes.stream().anyMatch(flow::claims))
                .forEach(claiming::set);
        shares = new Shares(counters.blocks);
        totals = new long[counters.size()];
    }

    Tally tally(Thread thread) {
        Tally known = tallies.get(thread.threadId());
        return known != null ? known : enrol(thread);
    }

    /** Forgets the set-up, and makes the caller the driver. */
    synchronized void start() {
        tallies.values().forEach(Tally::start);
        Arrays.fill(totals, 0);
        part = new Part();
        driver = Thread.currentThread().threadId();
    }

    synchronized Totals finish() {
        closePart();
        driver = -1;
        tallies.values().forEach(tally -> tally.addTo(totals));
        return new Totals(counters, counters.completed(totals));
    }

    Census.@Nullable Teamwork teamwork() {
        return shares.teamwork();
    }

    boolean isDriving() {
        return Thread.currentThread().threadId() == driver;
    }

    synchronized Meter meter() {
        return new Meter();
    }

    /** Whether a stream that begins now is shared out by a pool whose threads are known. */
    synchronized boolean isDivisible() {
        return driver >= 0 && part.isDivisible();
    }

    /** Runs a piece of a parallel stream that is not split any further. */
    void runLeaf(Runnable leaf) {
        Tally tally = Probes.tally();
        Piece before = take(tally);
        try {
            leaf.run();
        } finally {
            synchronized (this) {
                part.addLeaf(take(tally), before);
            }
        }
    }

    /** Says whether the call is one that matters. Those within a call that waits do not. */
    boolean fork(Fork fork, @Nullable Object receiver) {
        if (receiver instanceof BaseStream<?, ?> stream && !stream.isParallel()) {
            return false;
        }
        if (!isDriving()) {
            if (fork == Fork.STREAM || fork == Fork.SUBTASK) {
                divide();
            }
            return false;
        }
        if (!waiting && fork.starts()) {
            open(fork, receiver);
            return true;
        }
        return !waiting;
    }

    void join(Fork fork, boolean matters) {
        if (!matters) {
            return;
        }
        waiting = false;
        boolean open = unjoined > 0;
        unjoined = switch (fork) {
            case JOIN -> Math.max(0, unjoined - 1);
            case JOIN_ALL -> 0;
            case GATHER -> Math.min(1, unjoined);
            case TEAM, STREAM, BATCH -> unjoined;
            case TASK, SUBTASK, THREAD -> unjoined + 1;
        };
        if (unjoined == 0 && (open || fork.waits())) {
            closePart();
        }
    }

    private synchronized void open(Fork fork, @Nullable Object receiver) {
        if (unjoined == 0) {
            closePart();
        }
        part.fork(fork, receiver);
        waiting = fork.waits();
    }

    private synchronized void divide() {
        part.divide();
    }

    private synchronized void closePart() {
        Piece caller = Piece.NONE;
        for (Tally tally : tallies.values()) {
            if (tally.thread.threadId() == driver) {
                caller = take(tally);
            } else {
                part.addThread(take(tally), tally.thread);
            }
        }
        shares.add(part.shareOut(caller));
        part = new Part();
        retireTheDead();
    }

    private synchronized Tally enrol(Thread thread) {
        if (tallies.size() >= crowd) {
            retireTheDead();
            crowd = Math.max(FEW_THREADS, 2 * tallies.size());
        }
        var tally = new Tally(thread, counters.size(), instructions.length);
        tallies.put(thread.threadId(), tally);
        return tally;
    }

    /** A kernel may start any number of threads, one after another. */
    private void retireTheDead() {
        for (Tally tally : List.copyOf(tallies.values())) {
            if (!tally.thread.isAlive()) {
                part.addThread(take(tally), tally.thread);
                tally.addTo(totals);
                tallies.remove(tally.thread.threadId());
            }
        }
    }

    private Piece take(Tally tally) {
        return tally.take(instructions, claiming);
    }
}
