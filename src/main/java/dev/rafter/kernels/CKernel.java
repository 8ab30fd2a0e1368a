package dev.rafter.kernels;

import dev.rafter.api.Work;
import java.util.List;
import java.util.function.DoubleSupplier;

/**
 * A kernel's problem in C, whose sources are {@code c/KERNEL/STEP.c}. Each has a function with the kernel's name, which
 * takes {@code n}, the inputs and the output. These are arrays of {@code double} of one length, and input i, from 1, has
 * the values of seed i.
 */
public interface CKernel {

    int inputs();

    long length(int n);

    Work work(int n);

    /** Holds the output against the same reference as the ladder's. */
    Answer check(int n, DoubleSupplier output);

    /** The step of the ladder that has the same algorithm. */
    String likeOnCpu();

    /** Likewise of the GPU's ladder. */
    String likeOnGpu();

    /** {@link #likeOnCpu} with its rows shared as OpenMP shares them. It stands beside the ladder. */
    Kernel.Rung likeOnThreads();

    /** The values of {@code n} at which models are compared. Powers of two would add conflicts in the caches. */
    List<Integer> comparedSizes();
}
