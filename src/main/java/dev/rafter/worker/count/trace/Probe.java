package dev.rafter.worker.count.trace;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/**
 * What instrumented code calls. The common probes are tiny and take no vector and no object, so that the JIT inlines
 * them and allocates nothing that it would otherwise do without.
 *
 * <p>A copy of this class is loaded with the kernel's own. Its recording is thus a constant to the JIT, and a thread
 * that outlives one count cannot write into the next. Being in another loader, it can use only what is public.
 */
public final class Probe {
    /** Copying and filling are recorded as vector accesses of this width, as the JVM's own routines make them. */
    private static final int BULK_BYTES = 32;

    private static final Recording RECORDING = Recording.latest();
    private static final byte[] GATES = RECORDING.gates();

    private Probe() {}

    /** One element of an array, or the value of an atomic. The code is from {@link Trace#code}. */
    public static void element(@Nullable Object array, int index, int code) {
        if (isOn(code)) {
            RECORDING.record(array, (long) index * Trace.bytes(code), code);
        }
    }

    public static void field(long object, int offset, int code) {
        if (isOn(code)) {
            RECORDING.record(Trace.Mark.FIELD, object + offset, code);
        }
    }

    public static void plainLoad(long object, int offset, int code) {
        if (isOn(code)) {
            RECORDING.record(Trace.Mark.PLAIN_LOAD, object + offset, code);
        }
    }

    /** An access whose width is not part of its code. */
    public static void range(@Nullable Object data, long offset, int bytes, int code) {
        if (isOn(code)) {
            RECORDING.record(data, offset, code | bytes);
        }
    }

    /** A masked access, taken to reach from its first set lane to its last. */
    public static void masked(@Nullable Object data, long offset, long lanes, int laneBytes, int code) {
        int first = Long.numberOfTrailingZeros(lanes);
        int end = Long.SIZE - Long.numberOfLeadingZeros(lanes);
        if (lanes != 0) {
            range(data, offset + (long) first * laneBytes, (end - first) * laneBytes, code);
        } else {
            range(null, 0, laneBytes, code);
        }
    }

    /** A gather or a scatter, and the load of its indices. */
    public static void indexed(
            Object array, int base, int[] map, int mapOffset, int length, long lanes, int mapCode, int code) {
        range(map, (long) mapOffset * Integer.BYTES, length * Integer.BYTES, mapCode);
        long active = lanes & (-1L >>> -length);
        announce(Long.bitCount(active), code);
        for (; active != 0; active &= active - 1) {
            element(array, base + map[mapOffset + Long.numberOfTrailingZeros(active)], code);
        }
    }

    public static void copyElements(Object source, int from, Object target, int to, int length, int load, int store) {
        long size = Layout.elementBytes(source);
        copyBytes(source, from * size, target, to * size, length * size, load, store);
    }

    /** The copy has just been made from the source's elements, starting at this one. */
    public static void copied(Object copy, Object source, int from, int load, int store) {
        newArray(Array.getLength(copy), copy);
        copyElements(
                source, from, copy, 0, Math.min(Array.getLength(copy), Array.getLength(source) - from), load, store);
    }

    public static void copySegment(MemorySegment target, MemorySegment source, int load, int store) {
        copyBytes(source, 0, target, 0, source.byteSize(), load, store);
    }

    public static void copyToArray(Object source, long from, Object array, int to, int length, int load, int store) {
        long size = Layout.elementBytes(array);
        copyBytes(source, from, array, to * size, length * size, load, store);
    }

    public static void copyFromArray(Object array, int from, Object target, long to, int length, int load, int store) {
        long size = Layout.elementBytes(array);
        copyBytes(array, from * size, target, to, length * size, load, store);
    }

    public static void copyValues(
            Object source, ValueLayout value, long from, Object target, long to, long count, int load, int store) {
        copyBytes(source, from, target, to, count * value.byteSize(), load, store);
    }

    public static void copyBytes(Object source, long from, Object target, long to, long bytes, int load, int store) {
        announce(Math.ceilDiv(bytes, BULK_BYTES), load);
        announce(Math.ceilDiv(bytes, BULK_BYTES), store);
        for (long done = 0; done < bytes && (isOn(load) || isOn(store)); done += BULK_BYTES) {
            int width = (int) Math.min(BULK_BYTES, bytes - done);
            range(source, from + done, width, load);
            range(target, to + done, width, store);
        }
    }

    /** A fill, or a stream over the elements if the code has their width. */
    public static void sweepAll(Object data, int code) {
        if (data instanceof MemorySegment segment) {
            sweepBytes(segment, 0, segment.byteSize(), code);
        } else {
            sweep(data, 0, Array.getLength(data), code);
        }
    }

    public static void sweep(Object array, int from, int to, int code) {
        long size = Layout.elementBytes(array);
        sweepBytes(array, from * size, to * size, code);
    }

    private static void sweepBytes(Object data, long from, long to, int code) {
        int step = Trace.bytes(code) == 0 ? BULK_BYTES : Trace.bytes(code);
        announce(Math.ceilDiv(to - from, step), code);
        for (long at = from; at < to && isOn(code); at += step) {
            range(data, at, (int) Math.min(step, to - at), code);
        }
    }

    /** An array or an atomic that may be new. */
    public static void array(@Nullable Object data) {
        if (data != null) {
            RECORDING.place(data);
        }
    }

    /** An array of this many elements has been allocated. A small one need not escape while nothing is recorded. */
    public static void newArray(int length, Object array) {
        if (length > Layout.MOST_TEMPORARY_ELEMENTS || RECORDING.placesSmallArrays()) {
            RECORDING.place(array);
        }
    }

    /** Returns the address of a new object. */
    public static long object(int kind) {
        return RECORDING.allocate(kind);
    }

    public static int kindOf(Class<?> type) {
        return RECORDING.kindOf(type);
    }

    /** Before a call that starts a thread or hands out a task. */
    public static void forking() {
        RECORDING.forking();
    }

    /** At the start of each of the kernel's catch clauses, which must not keep a stopped run going. */
    public static void caught() {
        RECORDING.throwIfStopped();
    }

    private static void announce(long accesses, int code) {
        if (isOn(code)) {
            RECORDING.record(Trace.Mark.BURST, accesses, code);
        }
    }

    private static boolean isOn(int code) {
        return GATES[Trace.site(code)] != 0;
    }
}
