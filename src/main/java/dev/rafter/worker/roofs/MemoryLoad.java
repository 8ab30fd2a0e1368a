package dev.rafter.worker.roofs;

import dev.rafter.model.Level;

/** One mix, going round and round a working set that belongs to one level. */
final class MemoryLoad implements Load {
    /**
     * The index of the first element that starts a cache line. The JVM that measures roofs aligns objects to 64 bytes,
     * and an array's header takes 16. Misaligned vectors would halve the L1 figure.
     */
    private static final int ALIGNED = 6;

    /** Streams are a multiple of this long: four of the widest vectors that there are. */
    private static final int GRAIN = 128;

    /** The elements that an array needs beyond its working set: the head, and the shortest streams. */
    static final int MARGIN = ALIGNED + 4 * GRAIN;

    private static final int SLICE_BYTES = 2 << 20;

    /** Keeps the members' positions in different cache lines. */
    private static final int PADDING = 32;

    private final Mix mix;
    private final Level level;
    private final long[][] data;
    private final int length;
    private final int[] positions;

    /** {@code data} has an array for each member, with room for {@code bytes} and the {@link #MARGIN}. */
    MemoryLoad(Mix mix, Level level, long[][] data, long bytes) {
        this.mix = mix;
        this.level = level;
        this.data = data;
        length = (int) Math.max(1, bytes / Long.BYTES / mix.streams / GRAIN) * GRAIN;
        positions = new int[data.length * PADDING];
    }

    /** Takes a mix through every tier of the JIT. */
    static void warmUp(Mix mix) {
        long[] scratch = new long[ALIGNED + 4 * 8 * GRAIN];
        for (int call = 0; call < 100; call++) {
            mix.run(scratch, ALIGNED, 8 * GRAIN, 8 * GRAIN, 8);
        }
    }

    @Override
    public double slice(int member) {
        int most = SLICE_BYTES / Long.BYTES / mix.streams / GRAIN * GRAIN;
        int position = positions[member * PADDING];
        int part = Math.min(most, length - position);
        int repeats = Math.max(1, most / length);
        // The result goes into the array's unused head, so that the loads are not dead code.
        data[member][0] = mix.run(data[member], ALIGNED + position, part, length, repeats);
        positions[member * PADDING] = (position + part) % length;
        return (double) part * repeats * mix.bytesPerElement(level);
    }
}
