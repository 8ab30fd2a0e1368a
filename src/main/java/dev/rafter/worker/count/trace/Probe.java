package dev.rafter.worker.count.trace;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/**
 * What instrumented code calls. Only a {@link Strand} records anything, so set-up on another thread goes uncounted.
 * The common probes are tiny and take no vector, so that the JIT inlines them and boxes nothing.
 */
public final class Probe {
    /** Copying and filling are recorded as vector accesses of this width, as the JVM's own routines make them. */
    private static final int BULK_BYTES = 32;

    private Probe() {}

    /** One element of an array. The code is from {@link Trace#code}. */
    public static void element(@Nullable Object array, int index, int code) {
        if (Thread.currentThread() instanceof Strand strand) {
            strand.record(array, (long) index * Trace.bytes(code), code);
        }
    }

    /** An access whose width is not part of its code. */
    public static void range(@Nullable Object data, long offset, int bytes, int code) {
        if (Thread.currentThread() instanceof Strand strand) {
            strand.record(data, offset, code | bytes);
        }
    }

    /** A masked access, taken to reach from its first set lane to its last. */
    public static void masked(@Nullable Object data, long offset, long lanes, int laneBytes, int code) {
        if (lanes != 0) {
            int first = Long.numberOfTrailingZeros(lanes);
            int end = Long.SIZE - Long.numberOfLeadingZeros(lanes);
            range(data, offset + (long) first * laneBytes, (end - first) * laneBytes, code);
        }
    }

    /** A gather or a scatter. */
    public static void indexed(Object array, int base, int[] map, int mapOffset, int length, long lanes, int code) {
        for (int lane = 0; lane < length; lane++) {
            if (((lanes >>> lane) & 1) != 0) {
                element(array, base + map[mapOffset + lane], code);
            }
        }
    }

    public static void copyElements(Object source, int from, Object target, int to, int length, int load, int store) {
        long size = Layout.elementBytes(source);
        copyBytes(source, from * size, target, to * size, length * size, load, store);
    }

    public static void copySegment(MemorySegment target, MemorySegment source, int load, int store) {
        copyBytes(source, 0, target, 0, source.byteSize(), load, store);
    }

    public static void copyBytes(Object source, long from, Object target, long to, long bytes, int load, int store) {
        for (long done = 0; done < bytes && Thread.currentThread() instanceof Strand; done += BULK_BYTES) {
            int width = (int) Math.min(BULK_BYTES, bytes - done);
            range(source, from + done, width, load);
            range(target, to + done, width, store);
        }
    }

    public static void fillAll(Object data, int store) {
        if (data instanceof MemorySegment segment) {
            fillBytes(segment, 0, segment.byteSize(), store);
        } else {
            fillElements(data, 0, Array.getLength(data), store);
        }
    }

    public static void fillElements(Object array, int from, int to, int store) {
        long size = Layout.elementBytes(array);
        fillBytes(array, from * size, to * size, store);
    }

    private static void fillBytes(Object data, long from, long to, int store) {
        for (long at = from; at < to && Thread.currentThread() instanceof Strand; at += BULK_BYTES) {
            range(data, at, (int) Math.min(BULK_BYTES, to - at), store);
        }
    }

    public static void operations(int count) {
        if (Thread.currentThread() instanceof Strand strand) {
            strand.operations += count;
        }
    }

    /** The counter is twice the number of the loop for an entry, and one more for a pass through its head. */
    public static void loop(int counter) {
        if (Thread.currentThread() instanceof Strand strand) {
            strand.countLoop(counter);
        }
    }
}
