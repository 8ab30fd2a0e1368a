package dev.rafter.worker.count.trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Keeps threads in step. One whose buffer is full waits until the others have filled theirs, and then all the buffers
 * are replayed interleaved. Threads therefore meet in the model as if they ran side by side, however they were
 * scheduled. No one waits for a thread that is blocked, or for long for one that runs without touching memory.
 */
final class Rounds {
    /** A lone thread replays its own buffer, which is then best kept within the real L1 and L2. */
    private static final int LONE_CAPACITY = 1 << 11;

    /** Changing threads takes as long as thousands of accesses, so their buffers are long. */
    private static final int TEAM_CAPACITY = 1 << 18, LEAST_MEMBER_CAPACITY = 1 << 14;

    private static final int FIRST_CAPACITY = 64;

    /** With this many entries in all, buffers stop growing: there may be thousands of threads. */
    private static final long MOST_HELD = 1 << 22;

    /** Longer than a busy system keeps a thread from its core. */
    private static final long PATIENCE_NANOS = 100_000_000;

    /** Threads are started in groups, so after one has turned up, more are waited for. */
    private static final long ARRIVAL_NANOS = 15_000_000;

    private final int cores;
    private final int capacity;
    private final Replay replay;
    private final List<Strand> strands = new ArrayList<>();
    private Runnable afterRound = () -> {};
    private long held;
    private long lastArrival = System.nanoTime() - ARRIVAL_NANOS;
    /** Whether work has been handed out that no one has begun, and whether that has ever been waited for in vain. */
    private boolean awaitsCompany, stoodUp;

    private int crowd;

    private long turns;
    private volatile boolean stopped;

    Rounds(int cores, Replay replay) {
        this.cores = cores;
        this.replay = replay;
        capacity = cores == 1 ? LONE_CAPACITY : Math.max(LEAST_MEMBER_CAPACITY, TEAM_CAPACITY / cores);
    }

    /** The action runs with this lock held, on whichever thread replayed the round. */
    synchronized void afterEach(Runnable action) {
        afterRound = action;
    }

    /** How often a thread has had to wait for others. */
    long turns() {
        return turns;
    }

    boolean isStopped() {
        return stopped;
    }

    synchronized void stop() {
        stopped = true;
        notifyAll();
    }

    /** Gives a thread a core of its own choosing, before it has recorded anything. */
    synchronized void seat(Strand strand, int core) {
        strand.core = core % cores;
        enrol(strand);
    }

    /** Called by a thread that is about to hand work to others. What it did alone comes before that, not beside it. */
    synchronized void forking(Strand self) {
        if (strands.stream().noneMatch(strand -> !strand.equals(self) && (strand.full || isRunning(strand)))) {
            play();
        }
        lastArrival = System.nanoTime();
        awaitsCompany = !stoodUp;
    }

    /** Called by a thread whose buffer is full. */
    void makeRoom(Strand strand) {
        strand.expected = true;
        try {
            synchronized (this) {
                strand.dormant = false;
                if (strand.words.length == 0) {
                    welcome(strand);
                } else if (strand.words.length < capacity && held < MOST_HELD) {
                    resize(strand, Math.min(capacity, 4 * strand.words.length));
                } else {
                    awaitRound(strand);
                }
            }
        } finally {
            strand.expected = false;
        }
        if (stopped) {
            throw new Stopped();
        }
    }

    private void welcome(Strand strand) {
        if (held > MOST_HELD / 2 || strands.size() > crowd) {
            play();
        }
        enrol(strand);
        lastArrival = System.nanoTime();
    }

    private void enrol(Strand strand) {
        strands.add(strand);
        resize(strand, FIRST_CAPACITY);
    }

    private void resize(Strand strand, int entries) {
        held += entries - strand.words.length;
        strand.resize(entries);
    }

    private void awaitRound(Strand strand) {
        strand.full = hasEntries(strand);
        boolean interrupted = false;
        long since = cores == 1 ? 0 : System.nanoTime();
        while (strand.full && !stopped) {
            if (cores == 1 || isDue(since)) {
                play();
            } else {
                try {
                    wait(1);
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        strand.length = 0;
        strand.taken = 0;
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean isDue(long waitingSince) {
        if (strands.stream().filter(strand -> strand.full).count() >= cores) {
            return true;
        }
        long now = System.nanoTime();
        awaitsCompany &= strands.stream().filter(Rounds::hasEntries).count() < 2;
        List<Strand> running = strands.stream()
                .filter(strand -> !strand.full && !strand.dormant && isRunning(strand))
                .toList();
        if (now - waitingSince > PATIENCE_NANOS) {
            running.forEach(strand -> strand.dormant = true);
            stoodUp |= awaitsCompany;
            awaitsCompany = false;
            return true;
        }
        return running.isEmpty() && !awaitsCompany && now - lastArrival > ARRIVAL_NANOS;
    }

    /** Replays all that has been recorded. */
    synchronized void play() {
        if (stopped) {
            return;
        }
        // Threads get their cores in the order of their creation, so that one loop's third thread follows the last's.
        var ready = new ArrayList<Strand>();
        for (Strand strand : strands) {
            if (hasEntries(strand)) {
                ready.add(strand);
            }
        }
        ready.sort(Comparator.comparingLong(strand -> strand.thread.threadId()));
        if (strands.size() > 1) {
            deal(ready);
        }
        for (Strand strand : ready) {

            strand.full = false;
            strand.skimmed = 0;
        }
        awaitsCompany &= ready.size() < 2;
        replay.interleave(ready);
        if (strands.size() > 1) {
            turns += ready.size();
            strands.removeIf(this::retire);
            notifyAll();
        }
        crowd = 2 * (strands.size() + cores);
        afterRound.run();
    }

    /** Gives each newcomer the core with least to do. The first thread's comes last, and is free while that only waits. */
    private void deal(List<Strand> ready) {
        long[] load = new long[cores];
        for (Strand strand : strands) {
            if (strand.core != Strand.NO_CORE) {
                load[strand.core] +=
                        strand.published() - strand.taken + (strand.equals(strands.getFirst()) ? 1 : capacity / 2);
            }
        }
        for (Strand strand : ready) {
            if (strand.core == Strand.NO_CORE) {
                strand.core = IntStream.range(0, cores)
                        .boxed()
                        .min(Comparator.comparingLong(core -> load[core]))
                        .orElseThrow();
                load[strand.core] += strand.published() - strand.taken + capacity / 2;
            }
        }
    }

    private boolean retire(Strand strand) {
        boolean done = strand.thread.getState() == Thread.State.TERMINATED && !hasEntries(strand);
        held -= done ? strand.words.length : 0;
        return done;
    }

    /** The state is read first: a thread that blocks on this lock has said before that it is expected. */
    private static boolean isRunning(Strand strand) {
        return strand.thread.getState() == Thread.State.RUNNABLE || strand.expected;
    }

    private static boolean hasEntries(Strand strand) {
        return strand.taken < strand.published();
    }
}
