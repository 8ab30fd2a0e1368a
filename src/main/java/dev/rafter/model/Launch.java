package dev.rafter.model;

import org.jspecify.annotations.Nullable;

/**
 * How a run was launched on a GPU. Of several kernels, the figures of the block are those of the one that does most work.
 *
 * @param block threads per block
 * @param blocks in the whole grid
 * @param launches in one invocation
 * @param registers for each thread; only CUDA tells
 * @param sharedBytes for each block, static and dynamic together
 * @param localBytes for each thread, what did not fit in its registers; only CUDA tells
 * @param occupancy what the block's needs allow; unknown unless the device tells its limits
 */
public record Launch(
        int block,
        long blocks,
        int launches,
        @Nullable Integer registers,
        long sharedBytes,
        @Nullable Long localBytes,
        @Nullable Occupancy occupancy,
        @Nullable Transfers transfers,
        @Nullable Warps warps) {
    /** The parameter that sets the threads per block. */
    public static final String BLOCK = "block";

    /** The parameter that sets them for one of several kernels, such as {@code block.multiply}. */
    public static String blockOf(String phase) {
        return BLOCK + "." + phase;
    }

    /** Whether a parameter is either of the two. */
    public static boolean setsBlocks(String parameter) {
        return parameter.equals(BLOCK) || parameter.startsWith(blockOf(""));
    }

    /**
     * The copies that one invocation would need if its inputs and its result lived on the host. They are never part of a
     * run's time.
     *
     * @param seconds measured, both ways together
     */
    public record Transfers(double toDeviceBytes, double toHostBytes, double seconds) {}
}
