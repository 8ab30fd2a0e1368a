package dev.rafter.kernels.npb;

import dev.rafter.kernels.Workload;
import dev.rafter.kernels.gpu.GpuStep;
import dev.rafter.kernels.gpu.phases.GpuRung;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.input.Input;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A problem of several phases, in standard sizes and with official answers. A step's run is exactly the part that the
 * benchmark's rules time, and its check is the official verification, at the official tolerance.
 *
 * @param <R> what a step computes, on any device
 */
public interface Benchmark<R> extends Workload<ProblemClass, R> {

    String GROUP = "npb";

    /** Its one step for a GPU. */
    GpuSolver<R> onGpu(ProblemClass problem);

    /** The default on the CPU: large enough for the steps' ideas to show, and quick enough for a laptop. */
    default ProblemClass usualClass() {
        return ProblemClass.W;
    }

    /** The size of the CPU steps' data. */
    double dataBytes(ProblemClass problem);

    /**
     * For each phase on the CPU, its inputs once and its outputs twice, summed over its calls. Each call depends on all of
     * the one before, so no order of the work could move the data only once for the whole run.
     */
    Map<String, Double> compulsoryBytes(ProblemClass problem);

    /** The count behind the official Mop/s. It is a convention, and not what any code executes. */
    double conventionalOperations(ProblemClass problem);

    @Override
    default OptionalDouble officialOperations(ProblemClass problem) {
        return OptionalDouble.of(conventionalOperations(problem));
    }

    @Override
    default ProblemClass problem(Map<String, String> params, @Nullable Input input) {
        return ProblemClass.of(params);
    }

    @Override
    default Volume volume(ProblemClass problem, String step) {
        Map<String, Double> phases = compulsoryBytes(problem);
        return new Volume(
                dataBytes(problem),
                phases.values().stream().mapToDouble(Double::doubleValue).sum(),
                phases);
    }

    @Override
    default List<GpuRung<ProblemClass, R>> gpuLadder() {
        return List.of(new GpuRung<>(
                GpuSolver.STEP,
                GpuSolver.STEP,
                null,
                GpuStep.ANY_BLOCK,
                onGpu(ProblemClass.S).kernels(),
                this::onGpu));
    }
}
