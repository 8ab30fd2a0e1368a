package dev.rafter.worker.own.state;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Function;

/** Reads memory that is not an array into a {@link Column}. */
final class Segments {
    private static final int PART_BYTES = 1 << 16;

    /** Bits that are not of a floating-point type, read as one, are nearly always beyond this or below its inverse. */
    private static final double LARGEST_PLAUSIBLE = 1e30;

    private Segments() {}

    static void read(Buffer buffer, List<ValueLayout> layouts, Function<Class<?>, Column> columns) {
        if (buffer.isDirect() || buffer.hasArray()) {
            ByteOrder order = switch (buffer) {
                case ByteBuffer bytes -> bytes.order();
                case DoubleBuffer doubles -> doubles.order();
                case FloatBuffer floats -> floats.order();
                default -> ByteOrder.nativeOrder();
            };
            List<ValueLayout> typed = switch (buffer) {
                case ByteBuffer _ -> layouts;
                case DoubleBuffer _ -> List.of(ValueLayout.JAVA_DOUBLE);
                case FloatBuffer _ -> List.of(ValueLayout.JAVA_FLOAT);
                default -> List.of(ValueLayout.JAVA_INT);
            };
            read(
                    MemorySegment.ofBuffer(buffer.duplicate().clear()),
                    typed.stream().map(each -> each.withOrder(order)).toList(),
                    columns);
        }
    }

    /** Of several layouts, the first under which the values look like numbers is taken. */
    static void read(MemorySegment segment, List<ValueLayout> layouts, Function<Class<?>, Column> columns) {
        if (!Members.isUsable(segment)) {
            return;
        }
        ValueLayout layout = layouts.stream()
                .map(each -> each.withByteAlignment(1))
                .filter(each ->
                        segment.byteSize() % each.byteSize() == 0 && (layouts.size() == 1 || plausible(segment, each)))
                .findFirst()
                .orElse(ValueLayout.JAVA_BYTE);
        Column column = columns.apply(layout.carrier());
        for (long from = 0; from < segment.byteSize(); from += PART_BYTES) {
            MemorySegment part = segment.asSlice(from, Math.min(PART_BYTES, segment.byteSize() - from));
            column.addPart(segment, (int) (part.byteSize() / layout.byteSize()), () -> toArray(part, layout));
        }
    }

    private static boolean plausible(MemorySegment segment, ValueLayout layout) {
        long count = segment.byteSize() / layout.byteSize();
        for (long index = 0; index < count; index += 1 + count / 64) {
            double size = Math.abs(
                    switch (layout) {
                        case ValueLayout.OfDouble doubles -> segment.getAtIndex(doubles, index);
                        case ValueLayout.OfFloat floats -> segment.getAtIndex(floats, index);
                        default -> 1;
                    });
            if (size != 0 && (size > LARGEST_PLAUSIBLE || size < 1 / LARGEST_PLAUSIBLE)) {
                return false;
            }
        }
        return true;
    }

    private static Object toArray(MemorySegment part, ValueLayout layout) {
        return switch (layout) {
            case ValueLayout.OfDouble doubles -> part.toArray(doubles);
            case ValueLayout.OfFloat floats -> part.toArray(floats);
            case ValueLayout.OfLong longs -> part.toArray(longs);
            case ValueLayout.OfInt ints -> part.toArray(ints);
            default -> part.toArray(ValueLayout.JAVA_BYTE);
        };
    }
}
