package dev.rafter.worker.count.census;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;

/** What the rewritten code calls. It is public only for that code, and serves one census at a time. */
public final class Probes {
    /** A branch is predicted this many times, and from then on in bursts that each stand for a whole period. */
    private static final int PERIOD = 1 << 17;

    private static final int BURST = 1 << 13;
    private static final int STRING_BYTES = 24;
    private static final Tally NOBODY = new Tally(new Thread("nobody"), 0, 0);

    /** By the low bits of a thread's id. This is several times quicker than a ThreadLocal, and every call needs it. */
    private static final Tally[] RECENT = new Tally[256];

    private static volatile @Nullable Crew crew;

    private Probes() {}

    static void serve(Crew next) {
        crew = next;
        Arrays.fill(RECENT, NOBODY);
    }

    public static long[] counts() {
        return tally().counts;
    }

    /** Undoes what a class's initialiser has added to the counts. */
    public static void restore(long[] earlier) {
        System.arraycopy(earlier, 0, counts(), 0, earlier.length);
    }

    public static long[] save() {
        return counts().clone();
    }

    /** The two counters after that of the mispredictions have the executions, and those that were predicted. */
    public static void branch(long[] counts, int mispredictions, int way) {
        long seen = counts[mispredictions + 1]++;
        if (seen < PERIOD || (seen & (PERIOD - 1)) < BURST) {
            predict(counts, mispredictions, way, seen < PERIOD ? 1 : PERIOD / BURST);
        }
    }

    public static long boxes(long value) {
        return value < Byte.MIN_VALUE || value > Byte.MAX_VALUE ? 1 : 0;
    }

    public static long bytes(Object created) {
        return Sizes.aligned(Sizes.ARRAY_HEADER_BYTES
                + switch (created) {
                    case double[] array -> 8L * array.length;
                    case long[] array -> 8L * array.length;
                    case char[] array -> 2L * array.length;
                    case short[] array -> 2L * array.length;
                    case byte[] array -> array.length;
                    case boolean[] array -> array.length;
                    case String text -> STRING_BYTES + text.length();
                    default -> 4L * Array.getLength(created);
                });
    }

    /** A new array of several dimensions is rectangular, so its first row stands for all. */
    public static long gridBytes(Object grid) {
        return bytes(grid) + (grid instanceof Object[] rows && hasRows(rows) ? rows.length * gridBytes(rows[0]) : 0);
    }

    public static long gridArrays(Object grid) {
        return 1 + (grid instanceof Object[] rows && hasRows(rows) ? rows.length * gridArrays(rows[0]) : 0);
    }

    /** Comes before a call of the {@link Fork} with this name. What it returns goes to {@link #join}. */
    public static boolean fork(@Nullable Object receiver, String fork) {
        return crew().fork(Fork.valueOf(fork), receiver);
    }

    public static void join(boolean forked, String fork) {
        crew().join(Fork.valueOf(fork), forked);
    }

    /** Gives a pool, in place of a task, one of the same type that is measured. */
    public static @Nullable Object task(@Nullable Object task, Class<?> type) {
        return Tasks.measured(task, type, crew());
    }

    /** Gives, in place of a parallel stream that is about to run, one whose leaves are measured. */
    public static @Nullable Object stream(@Nullable Object receiver) {
        return receiver instanceof BaseStream<?, ?> stream && stream.isParallel() && crew().isDivisible()
                ? Leaves.measured(stream, crew()::runLeaf)
                : receiver;
    }

    private static boolean hasRows(Object[] rows) {
        return rows.length > 0 && rows[0] != null;
    }

    private static void predict(long[] counts, int mispredictions, int way, int weight) {
        counts[mispredictions] += tally().predictor(mispredictions).misses(way) ? weight : 0;
        counts[mispredictions + 2] += weight;
    }

    @SuppressWarnings("ReferenceEquality") // A kernel's own subclass of Thread may have an equals with probes in it.
    static Tally tally() {
        Thread thread = Thread.currentThread();
        Tally recent = RECENT[(int) thread.threadId() & 255];
        return recent.thread == thread ? recent : find(thread);
    }

    private static Tally find(Thread thread) {
        Tally tally = crew().tally(thread);
        RECENT[(int) thread.threadId() & 255] = tally;
        return tally;
    }

    private static Crew crew() {
        return Objects.requireNonNull(crew);
    }
}
