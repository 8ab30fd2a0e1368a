package dev.rafter.kernels.gpu.phases;

import dev.rafter.kernels.gpu.Simt;
import java.util.List;
import java.util.function.Consumer;

/**
 * One launch, of a grid with one dimension.
 *
 * @param threads in each block
 * @param arguments each a {@link Storage}, a number or {@link #FIRST_BLOCK}
 * @param declaration what the threads of a block do
 */
public record Call(
        PhaseKernel kernel, int blocks, int threads, List<Object> arguments, Work work, Consumer<Simt> declaration) {
    /** An argument that lets a long grid be launched in parts: what the kernel adds to {@code blockIdx.x}. */
    public static final Object FIRST_BLOCK = new Object();

    /** A launch with a thread for each of so many things. */
    public static Call covering(
            PhaseKernel kernel, int count, int threads, List<Object> arguments, Work work, Consumer<Simt> declaration) {
        return new Call(kernel, Math.ceilDiv(count, threads), threads, arguments, work, declaration);
    }

    public int sharedBytes() {
        return kernel.sharedBytes().applyAsInt(threads);
    }

    public boolean divisible() {
        return arguments.contains(FIRST_BLOCK);
    }
}
