package dev.rafter.worker.count.trace;

import dev.rafter.worker.count.census.Sizes;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Gives objects and arrays addresses as the JVM would: end to end in the order of their allocation, each thread from a
 * chunk of its own. What a library allocated unseen is placed when it is first used.
 */
public final class Layout {

    /** The JIT does without an array only if all its indices are constants, which is rare for a longer one. */
    public static final int MOST_TEMPORARY_ELEMENTS = 16;

    static final int MOST_TEMPORARY_BYTES = 256;
    private static final long CHUNK_BYTES = 1 << 16;

    /** Native memory keeps its real place within a line of up to this size. */
    private static final int NATIVE_ALIGNMENT = 128;

    /** What is left of the addresses that one thread allocates from. */
    static final class Chunk {
        long free;
        long end;
    }

    // Arrays and atomics are equal only to themselves, so this is a weak identity map.
    private final Map<Object, Region> arrays = new WeakHashMap<>();
    private final TreeMap<Long, Region> nativeBlocks = new TreeMap<>();
    private final Chunk latecomers = new Chunk();
    private final Map<String, Integer> kinds = new HashMap<>();

    private final ClassValue<Integer> kindsOfClasses = new ClassValue<>() {
        @Override
        protected Integer computeValue(Class<?> type) {
            return kinds.getOrDefault(type.getName(), 0);
        }
    };

    /** A collector reuses the heap, so the run's allocations go round a ring of that size. */
    private final long ringMask = 2 * Long.highestOneBit(Runtime.getRuntime().maxMemory() - 1) - 1;

    private int[] kindBytes = new int[0];
    private long[] births = new long[0];
    private long top;
    private long runStart = Long.MAX_VALUE;
    private long placed;

    /** The ring holds at most this, so that an address fits in a word of the trace. */
    private static final long MOST_ADDRESS = 1L << 39;

    public static int elementBytes(Object array) {
        return switch (array) {
            case double[] _, long[] _, AtomicLong _, AtomicLongArray _ -> 8;
            case float[] _, int[] _ -> 4;
            case short[] _, char[] _ -> 2;
            case byte[] _, boolean[] _ -> 1;
            default -> Sizes.REFERENCE_BYTES;
        };
    }

    /** Makes a class known, and returns its number. */
    public int define(String binaryName, int instanceBytes) {
        int kind = kindBytes.length;
        kindBytes = Arrays.copyOf(kindBytes, kind + 1);
        births = new long[kind + 1];
        kindBytes[kind] = instanceBytes;
        kinds.put(binaryName, kind);
        return kind;
    }

    /** Addresses for a class's static fields. */
    public synchronized long reserve(int bytes) {
        top += Sizes.aligned(bytes);
        return top - Sizes.aligned(bytes);
    }

    /** The objects of each class that set-up has made since this was last asked. Threads may have lost a few. */
    public long[] takeBirths() {
        long[] taken = births;
        births = new long[taken.length];
        return taken;
    }

    /** The arrays that have been given addresses. */
    public long placed() {
        return placed;
    }

    int kindOf(Class<?> type) {
        return kindsOfClasses.get(type);
    }

    synchronized void beginRun(Chunk leader) {
        runStart = leader.end == top ? leader.free : top;
    }

    synchronized void endRun() {
        runStart = Long.MAX_VALUE;
    }

    /** Whether this was allocated during the run. */
    boolean isFresh(long address) {
        return address >= runStart;
    }

    /** The address that the caches see. */
    long wrapped(long address) {
        return address < runStart ? address : runStart + ((address - runStart) & ringMask);
    }

    long allocate(int kind, Chunk chunk) {
        if (runStart == Long.MAX_VALUE) {
            births[kind]++;
        }
        return take(kindBytes[kind], chunk);
    }

    private long take(long bytes, Chunk chunk) {
        if (chunk.free + bytes > chunk.end) {
            refill(bytes, chunk);
        }
        chunk.free += bytes;
        return chunk.free - bytes;
    }

    private synchronized void refill(long bytes, Chunk chunk) {
        if (top > MOST_ADDRESS) {
            top = wrapped(top);
        }
        if (chunk.end != top) {
            chunk.free = top;
        }
        top = Math.ceilDiv(chunk.free + bytes, CHUNK_BYTES) * CHUNK_BYTES;
        chunk.end = top;
    }

    /** Null if it has an address already. */
    synchronized @Nullable Region placeIfNew(Object data, Chunk chunk) {
        if (arrays.containsKey(data)) {
            return null;
        }
        int width = elementBytes(data);
        int length = switch (data) {
            case AtomicIntegerArray atomics -> atomics.length();
            case AtomicLongArray atomics -> atomics.length();
            case AtomicReferenceArray<?> atomics -> atomics.length();
            default -> data.getClass().isArray() ? Array.getLength(data) : -1;
        };
        long bytes = length < 0 ? width : (long) length * width;
        // A single atomic value is a field, which may fill the gap behind the object's header.
        int header = length < 0 && width == Integer.BYTES ? Sizes.OBJECT_HEADER_BYTES : Sizes.ARRAY_HEADER_BYTES;
        var region = new Region(data, take(Sizes.aligned(header + bytes), chunk) + header, bytes, width, null);
        arrays.put(data, region);
        placed++;
        if (data instanceof Object[] rows && data.getClass().componentType().isArray()) {
            region.lacksRows = true;
            for (Object row : rows) {
                if (row != null) {
                    placeIfNew(row, chunk);
                }
            }
        }
        return region;
    }

    synchronized Region regionOf(Object data) {
        if (data instanceof MemorySegment segment) {
            return segment.heapBase()
                    .map(array -> slice(segment, regionOf(array), segment.address()))
                    .orElseGet(() -> nativeRegion(segment));
        }
        Region region = arrays.get(data);
        return region != null ? region : Objects.requireNonNull(placeIfNew(data, latecomers));
    }

    /** Makes a region part of a site's pool, with its rows if it is a matrix. */
    void join(Region region, Pool pool, boolean firstVisit) {
        Region whole = region.whole;
        Pool former = whole.pool;
        if (former == null) {
            whole.pool = pool;
            pool.grow(whole.size(), whole.bytes);
        } else {
            pool.absorb(former);
        }
        if (whole.lacksRows && (former == null || firstVisit) && whole.get() instanceof Object[] rows) {
            whole.lacksRows = false;
            Region previous = null;
            for (Object row : rows) {
                whole.lacksRows |= row == null;
                if (row != null) {
                    Region next = regionOf(row);
                    join(next, pool, firstVisit);
                    if (previous != null) {
                        previous.nextRow = next;
                    }
                    previous = next;
                }
            }
        }
    }

    private Region nativeRegion(MemorySegment segment) {
        long start = segment.address();
        Map.Entry<Long, Region> block = nativeBlocks.floorEntry(start);
        if (block != null && start + segment.byteSize() <= block.getKey() + block.getValue().bytes) {
            return slice(segment, block.getValue(), start - block.getKey());
        }
        long room = take(Sizes.aligned(segment.byteSize()) + NATIVE_ALIGNMENT, latecomers);
        long address = room + Math.floorMod(start - room, NATIVE_ALIGNMENT);
        var region = new Region(segment, address, segment.byteSize(), Long.BYTES, null);
        nativeBlocks.subMap(start, start + region.bytes).clear();
        nativeBlocks.put(start, region);
        return region;
    }

    private static Region slice(MemorySegment segment, Region whole, long offset) {
        return new Region(segment, whole.address + offset, segment.byteSize(), whole.elementBytes, whole);
    }
}
