package dev.rafter.worker.own.state;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All the values under one name, in order and without their layout: the rows of a matrix end to end, or one field of
 * every object in an array. Until it is {@link #frozen()}, it shows the kernel's arrays themselves.
 */
public final class Column {
    /** The type of the values. Flags and characters are whole numbers. */
    public enum Kind {
        WHOLE,
        DOUBLE,
        FLOAT;

        static Kind of(Class<?> type) {
            return type == double.class || type == Double.class
                    ? DOUBLE
                    : type == float.class || type == Float.class ? FLOAT : WHOLE;
        }

        /** The number that a column's iterator means. */
        public double value(long bits) {
            return this == WHOLE ? (double) bits : Double.longBitsToDouble(bits);
        }
    }

    /** Primitive elements, or a part of a segment that {@code array} copies out when it is asked. */
    private record Chunk(Supplier<Object> array, int length, boolean shared) {}

    private final Kind kind;
    private final List<Chunk> chunks = new ArrayList<>();
    private long[] loose = new long[1];
    private int looseCount;
    private long size;
    private @Nullable Object firstArray;
    private boolean flags;

    Column(Kind kind) {
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    public long size() {
        return size;
    }

    /** Whether the two are the same data, reached by two names. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isAliasOf(Column other) {
        return firstArray != null && firstArray == other.firstArray && size == other.size;
    }

    /** A value as the user would write it. */
    public String text(long bits) {
        return switch (kind) {
            case WHOLE -> flags ? Boolean.toString(bits != 0) : Long.toString(bits);
            case DOUBLE -> Double.toString(kind.value(bits));
            case FLOAT -> Float.toString((float) kind.value(bits));
        };
    }

    /** Such as {@code [7]} or {@code [2][5]}, and nothing for a lone value. */
    public String subscript(long index) {
        if (chunks.size() > 1 && looseCount == 0 && chunks.stream().allMatch(Chunk::shared)) {
            long rest = index;
            for (int row = 0; row < chunks.size(); rest -= chunks.get(row++).length()) {
                if (rest < chunks.get(row).length()) {
                    return "[" + row + "][" + rest + "]";
                }
            }
        }
        return size == 1 && firstArray == null ? "" : "[" + index + "]";
    }

    /** A copy that later runs do not change. */
    public Column frozen() {
        var copy = new Column(kind);
        closeLoose();
        for (Chunk chunk : chunks) {
            Object array = chunk.shared()
                    ? Primitives.copy(chunk.array().get())
                    : chunk.array().get();
            copy.chunks.add(new Chunk(() -> array, chunk.length(), chunk.shared()));
        }
        copy.size = size;
        copy.flags = flags;
        copy.firstArray = firstArray == null ? null : copy;
        return copy;
    }

    /** See {@link Kind#value}. */
    public PrimitiveIterator.OfLong iterator() {
        closeLoose();
        return new Cursor();
    }

    void add(Object boxed) {
        if (looseCount == loose.length) {
            loose = Arrays.copyOf(loose, 2 * looseCount);
        }
        flags = boxed instanceof Boolean;
        loose[looseCount++] = switch (boxed) {
            case Boolean flag -> flag ? 1 : 0;
            case Character character -> character.charValue();
            default ->
                kind == Kind.WHOLE
                        ? ((Number) boxed).longValue()
                        : Double.doubleToRawLongBits(((Number) boxed).doubleValue());
        };
        size++;
    }

    void addArray(Object array) {
        flags = array instanceof boolean[];
        add(array, new Chunk(() -> array, Array.getLength(array), true));
    }

    /** {@code copy} makes a new array of so many values from {@code source}. */
    void addPart(Object source, int length, Supplier<Object> copy) {
        add(source, new Chunk(copy, length, false));
    }

    private void add(Object source, Chunk chunk) {
        closeLoose();
        firstArray = size == 0 ? source : firstArray;
        chunks.add(chunk);
        size += chunk.length();
    }

    private void closeLoose() {
        if (looseCount > 0) {
            long[] bits = loose;
            chunks.add(new Chunk(() -> bits, looseCount, false));
            loose = new long[1];
            looseCount = 0;
        }
    }

    private final class Cursor implements PrimitiveIterator.OfLong {
        private final long[] block = new long[(int) Math.min(size, Primitives.BLOCK)];
        private long left = size;
        private Object array = block;
        private int chunk = -1;
        private int inChunk;
        private int chunkLength;
        private int inBlock;
        private int blockLength;

        @Override
        public boolean hasNext() {
            return left > 0;
        }

        @Override
        public long nextLong() {
            if (inBlock == blockLength) {
                readBlock();
            }
            left--;
            return block[inBlock++];
        }

        private void readBlock() {
            while (inChunk == chunkLength) {
                Chunk next = chunks.get(++chunk);
                array = next.array().get();
                chunkLength = next.length();
                inChunk = 0;
            }
            blockLength = Math.min(block.length, chunkLength - inChunk);
            Primitives.read(array, inChunk, blockLength, block);
            inChunk += blockLength;
            inBlock = 0;
        }
    }
}
