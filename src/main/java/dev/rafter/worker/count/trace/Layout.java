package dev.rafter.worker.count.trace;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.util.Map;
import java.util.TreeMap;
import java.util.WeakHashMap;

/** Gives arrays addresses as the JVM would: end to end, and a matrix's rows in order behind its array of references. */
final class Layout {
    private static final int HEADER_BYTES = 16;
    private static final int ALIGNMENT = 8;
    private static final int REFERENCE_BYTES = 4;

    /** Native memory keeps its real place within a line of up to this size. */
    private static final int NATIVE_ALIGNMENT = 128;

    // Arrays are equal only to themselves, so this is a weak identity map.
    private final Map<Object, Region> arrays = new WeakHashMap<>();
    private final TreeMap<Long, Region> nativeBlocks = new TreeMap<>();
    private long top;

    static int elementBytes(Object array) {
        return switch (array) {
            case double[] _, long[] _ -> 8;
            case float[] _, int[] _ -> 4;
            case short[] _, char[] _ -> 2;
            case byte[] _, boolean[] _ -> 1;
            default -> REFERENCE_BYTES;
        };
    }

    Region regionOf(Object data) {
        if (data instanceof MemorySegment segment) {
            return segment.heapBase()
                    .map(array -> slice(segment, regionOf(array), segment.address()))
                    .orElseGet(() -> nativeRegion(segment));
        }
        Region region = arrays.get(data);
        return region != null ? region : place(data, new Pool());
    }

    private Region place(Object array, Pool pool) {
        long bytes = (long) Array.getLength(array) * elementBytes(array);
        var region = new Region(array, top + HEADER_BYTES, bytes, pool);
        long size = HEADER_BYTES + Math.ceilDiv(bytes, ALIGNMENT) * ALIGNMENT;
        top += size;
        pool.grow(size);
        arrays.put(array, region);
        if (array instanceof Object[] rows && array.getClass().componentType().isArray()) {
            Region previous = null;
            for (Object row : rows) {
                if (row != null && !arrays.containsKey(row)) {
                    Region placed = place(row, pool);
                    if (previous != null) {
                        previous.nextRow = placed;
                    }
                    previous = placed;
                }
            }
        }
        return region;
    }

    private Region nativeRegion(MemorySegment segment) {
        long start = segment.address();
        Map.Entry<Long, Region> block = nativeBlocks.floorEntry(start);
        if (block != null && start + segment.byteSize() <= block.getKey() + block.getValue().bytes) {
            return slice(segment, block.getValue(), start - block.getKey());
        }
        var region =
                new Region(segment, top + Math.floorMod(start - top, NATIVE_ALIGNMENT), segment.byteSize(), new Pool());
        top = Math.ceilDiv(region.address + region.bytes, ALIGNMENT) * ALIGNMENT;
        region.pool.grow(region.bytes);
        nativeBlocks.subMap(start, start + region.bytes).clear();
        nativeBlocks.put(start, region);
        return region;
    }

    private static Region slice(MemorySegment segment, Region whole, long offset) {
        return new Region(segment, whole.address + offset, segment.byteSize(), whole.pool);
    }
}
