package dev.rafter.kernels.gpu.phases;

import dev.rafter.model.Blocks;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A step of a workload's ladder for a GPU. With one kernel, its run is like any other, and “block” sets its threads
 * per block. With several, each is a phase, and may have a size of its own.
 *
 * @param source the name of its file, {@code gpu/WORKLOAD/SOURCE.cu}. Steps that differ only on the host share one.
 * @param answers the id of the finding that it removes from the step before
 * @param blocks what all of its kernels allow. Their shared memory stays within the 32 KiB that OpenCL promises.
 * @param kernels as {@link GpuSolver#kernels()} gives them for any problem
 */
public record GpuRung<P, R>(
        String id,
        String source,
        @Nullable String answers,
        Blocks blocks,
        List<PhaseKernel> kernels,
        Function<P, GpuSolver<R>> solver) {

    public boolean phased() {
        return kernels.size() > 1;
    }
}
