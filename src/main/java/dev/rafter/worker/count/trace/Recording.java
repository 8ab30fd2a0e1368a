package dev.rafter.worker.count.trace;

import dev.rafter.api.Team;
import dev.rafter.worker.count.cache.Ledger;
import dev.rafter.worker.subject.Thrown;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Runs a kernel on a thread of its own, and takes what the probes of any thread report. One exists at a time. */
public final class Recording implements AutoCloseable {
    /** What a site's probe does. */
    public enum Gate {
        /** Nothing, at the cost of one test. */
        CLOSED,
        OPEN,
        /** It ends the skimming. */
        WATCHED,
        /** It measures the way to the next spot check. */
        PACING
    }

    /** Decides what to model. Its methods are called one at a time. */
    public interface Director {
        void afterRound();

        /** Skimming has reached a watched site, or else the next spot check. The gates must be opened. */
        void resume(boolean watched);

        boolean isOverdue();
    }

    private static final byte OPEN = 1, WATCHED = 2, PACING = 3, STOPPED = 4;

    /** Probes make frames larger, and a round is replayed on top of them. Stack costs nothing until it is used. */
    private static final long STACK_BYTES = 1L << 30;

    /** Set-up that allocates more small arrays than this is making temporaries. The rest are placed when first used. */
    private static final int MOST_SMALL_ARRAYS = 1 << 22;

    private static final long POLL_MILLIS = 10;

    private static volatile @Nullable Recording latest;

    private final byte[] gates = new byte[Ledger.MOST_SITES];
    private final long[] paces = new long[Ledger.MOST_SITES];
    private final int cores;
    private final Layout layout;
    private final Replay replay;
    private final Rounds rounds;
    private final Crew crew;
    private final ThreadLocal<Strand> strands = ThreadLocal.withInitial(this::findStrand);
    private final Map<Long, Strand> ofPoolThreads = new ConcurrentHashMap<>();

    private final ThreadGroup group = new ThreadGroup("kernel") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            if (!rounds.isStopped()) {
                super.uncaughtException(thread, thrown);
            }
        }
    };

    private final ExecutorService leaderThread;
    private final Strand leader;
    private @Nullable Director director;
    private boolean modelling;
    private int smallArraysLeft;
    private long spotGap;

    /** The team has a member for each core, and other threads are dealt round them. */
    public Recording(int cores, Replay replay) {
        this.cores = cores;
        this.replay = replay;
        layout = replay.layout();
        rounds = new Rounds(cores, replay);
        leaderThread = newThread();
        leader = await(leaderThread.submit(strands::get));
        rounds.seat(leader, 0);
        crew = new Crew(cores, this, rounds);
    }

    public static Recording latest() {
        return Objects.requireNonNull(latest);
    }

    public Team team() {
        return crew;
    }

    public long turns() {
        return rounds.turns();
    }

    /** Sets a kernel up, unrecorded, on the thread that will run it: a confined arena belongs to one thread. */
    public <T> T prepare(Callable<T> setUp) {
        latest = this;
        smallArraysLeft = MOST_SMALL_ARRAYS;
        return await(leaderThread.submit(setUp));
    }

    /** Returns whether the kernel ran to its end. What it throws is thrown here. */
    public boolean run(Runnable kernel, Director chosen) {
        director = chosen;
        smallArraysLeft = 0;
        layout.beginRun(leader.chunk);
        rounds.afterEach(chosen::afterRound);
        Future<?> running = leaderThread.submit(kernel);
        // A stopped kernel is not waited for: its threads may be waiting for one another.
        while (!rounds.isStopped() && !hasEnded(running)) {
            synchronized (rounds) {
                if (chosen.isOverdue()) {
                    finish();
                    stop();
                }
            }
        }
        synchronized (rounds) {
            if (rounds.isStopped()) {
                return false;
            }
            finish();
        }
        await(running);
        return true;
    }

    private void finish() {
        rounds.afterEach(() -> {});
        if (!rounds.isStopped()) {
            Arrays.fill(gates, (byte) 0);
        }
        modelling = false;
        rounds.play();
        // Only while the run lasts can its own data be told from older.
        replay.settle();
        layout.endRun();
    }

    /**
     * Sets the gates of the first so many sites.
     *
     * @param pace for a site that paces, the accesses that one of its own stands for
     * @param gap the accesses of one thread between spot checks
     */
    public void direct(int sites, IntFunction<Gate> gate, IntToLongFunction pace, long gap) {
        modelling = false;
        for (int site = 0; site < sites; site++) {
            paces[site] = pace.applyAsLong(site);
            gates[site] = switch (gate.apply(site)) {
                case CLOSED -> 0;
                case OPEN -> OPEN;
                case WATCHED -> WATCHED;
                case PACING -> PACING;
            };
            modelling |= gates[site] == OPEN;
        }
        spotGap = gap;
    }

    /** From now on every probe throws. */
    public void stop() {
        rounds.stop();
        Arrays.fill(gates, STOPPED);
    }

    @Override
    public void close() {
        stop();
        crew.dismiss();
        leaderThread.shutdownNow();
        group.interrupt();
    }

    // What follows is for Probe.

    public byte[] gates() {
        return gates;
    }

    public void record(@Nullable Object data, long offset, int code) {
        Strand strand = strand();
        int site = Trace.site(code);
        byte gate = gates[site];
        if (gate == PACING) {
            strand.skimmed += paces[site];
            if (strand.skimmed < spotGap) {
                return;
            }
        }
        if (gate == OPEN || resumes(strand, site)) {
            strand.add(data, Trace.word(offset, code), rounds);
        }
    }

    private boolean resumes(Strand strand, int site) {
        strand.skimmed = 0;
        synchronized (rounds) {
            throwIfStopped();
            if (director != null && (gates[site] == WATCHED || gates[site] == PACING)) {
                director.resume(gates[site] == WATCHED);
            }
            return gates[site] == OPEN;
        }
    }

    public boolean placesSmallArrays() {
        return modelling || smallArraysLeft > 0;
    }

    public void place(Object data) {
        Strand strand = strand();
        Region region = layout.placeIfNew(data, strand.chunk);
        if (region != null) {
            boolean small = data.getClass().isArray() && Array.getLength(data) <= Layout.MOST_TEMPORARY_ELEMENTS;
            smallArraysLeft -= small && smallArraysLeft > 0 ? 1 : 0;
            born(strand, small ? region.size() : 0);
        }
    }

    public long allocate(int kind) {
        Strand strand = strand();
        long address = layout.allocate(kind, strand.chunk);
        born(strand, strand.chunk.free - address);
        return address;
    }

    private void born(Strand strand, long temporaryBytes) {
        if (modelling) {
            boolean small = temporaryBytes > 0 && temporaryBytes <= Layout.MOST_TEMPORARY_BYTES;
            strand.add(
                    small ? Trace.Mark.SMALL_BIRTH : Trace.Mark.LARGE_BIRTH,
                    Trace.word(strand.chunk.free, small ? (int) temporaryBytes : 0),
                    rounds);
        }
    }

    public void forking() {
        if (modelling && cores > 1) {
            rounds.forking(strand());
        }
    }

    public int kindOf(Class<?> type) {
        return layout.kindOf(type);
    }

    public void throwIfStopped() {
        if (rounds.isStopped()) {
            throw new Stopped();
        }
    }

    @SuppressWarnings("ReferenceEquality") // A kernel's thread may override equals.
    Strand strand() {
        return Thread.currentThread() == leader.thread ? leader : strands.get();
    }

    /** The common pool clears its threads' locals between tasks. A new strand would be dealt another core. */
    private Strand findStrand() {
        Thread thread = Thread.currentThread();
        return thread instanceof ForkJoinWorkerThread
                ? ofPoolThreads.computeIfAbsent(thread.threadId(), _ -> new Strand(thread))
                : new Strand(thread);
    }

    ExecutorService newThread() {
        return Executors.newSingleThreadExecutor(Thread.ofPlatform()
                .group(group)
                .name("rafter-count")
                .daemon()
                .stackSize(STACK_BYTES)
                .factory());
    }

    static <T> T await(Future<T> task) {
        try {
            return task.get();
        } catch (ExecutionException e) {
            throw Thrown.again(Objects.requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            throw cancelled();
        }
    }

    private static boolean hasEnded(Future<?> task) {
        try {
            task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            return true;
        } catch (ExecutionException | TimeoutException e) {
            return task.isDone();
        } catch (InterruptedException e) {
            throw cancelled();
        }
    }

    private static CancellationException cancelled() {
        Thread.currentThread().interrupt();
        return new CancellationException();
    }
}
