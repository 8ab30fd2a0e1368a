package dev.rafter.worker.own.state;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.util.Arrays;

/** Arrays of any primitive type, handled alike. */
final class Primitives {
    /** Values are read in blocks of this many, so that the type is asked for once a block. */
    static final int BLOCK = 1024;

    private Primitives() {}

    static Object copy(Object array) {
        int length = Array.getLength(array);
        Object copy = Array.newInstance(array.getClass().componentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        return copy;
    }

    static boolean isBlank(Object array) {
        int length = Array.getLength(array);
        var block = new long[Math.min(BLOCK, length)];
        long bits = 0;
        for (int from = 0, count; from < length && bits == 0; from += count) {
            count = Math.min(BLOCK, length - from);
            read(array, from, count, block);
            for (int i = 0; i < count; i++) {
                bits |= block[i];
            }
        }
        return bits == 0;
    }

    static void clear(Object array) {
        if (array instanceof boolean[] flags) {
            Arrays.fill(flags, false);
        } else {
            segment(array).fill((byte) 0);
        }
    }

    /** Whole numbers are read as they are, and the others as the bits of a double. */
    static void read(Object array, int from, int count, long[] block) {
        switch (array) {
            case double[] values ->
                MemorySegment.copy(MemorySegment.ofArray(values), ValueLayout.JAVA_LONG, 8L * from, block, 0, count);
            case long[] values -> System.arraycopy(values, from, block, 0, count);
            case float[] values -> {
                for (int i = 0; i < count; i++) {
                    block[i] = Double.doubleToRawLongBits(values[from + i]);
                }
            }
            case int[] values -> {
                for (int i = 0; i < count; i++) {
                    block[i] = values[from + i];
                }
            }
            case boolean[] values -> {
                for (int i = 0; i < count; i++) {
                    block[i] = values[from + i] ? 1 : 0;
                }
            }
            case byte[] values -> {
                for (int i = 0; i < count; i++) {
                    block[i] = values[from + i];
                }
            }
            default -> {
                for (int i = 0; i < count; i++) {
                    block[i] = array instanceof char[] text ? text[from + i] : ((short[]) array)[from + i];
                }
            }
        }
    }

    private static MemorySegment segment(Object array) {
        return switch (array) {
            case double[] values -> MemorySegment.ofArray(values);
            case float[] values -> MemorySegment.ofArray(values);
            case long[] values -> MemorySegment.ofArray(values);
            case int[] values -> MemorySegment.ofArray(values);
            case short[] values -> MemorySegment.ofArray(values);
            case char[] values -> MemorySegment.ofArray(values);
            default -> MemorySegment.ofArray((byte[]) array);
        };
    }
}
