package dev.rafter.kernels.npb;

import dev.rafter.kernels.Answer;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A problem of several phases, in standard sizes and with official answers.
 *
 * @param <R> what a step computes, on any device
 */
public interface Benchmark<R> {
    String GROUP = "npb";

    /** With a dot for its hyphen, also the name of its package, where its messages are. */
    String id();

    /** From the plainest step to the fastest. */
    List<Rung<R>> ladder();

    /** Its one step for a GPU. */
    GpuSolver<R> onGpu(ProblemClass problem);

    /** The default on the CPU: large enough for the steps' ideas to show, and quick enough for a laptop. */
    default ProblemClass usualClass() {
        return ProblemClass.W;
    }

    /** Whether a GPU must have FP64 to run it. */
    default boolean needsFp64() {
        return true;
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

    /** The official verification, at the official tolerance. */
    Answer check(ProblemClass problem, R result);

    /**
     * A step of the ladder.
     *
     * @param answers the id of the finding that it removes from the step before
     */
    record Rung<R>(
            String id,
            Class<? extends Solver<R>> type,
            @Nullable String answers) {
        public boolean threaded() {
            return "idle-cores".equals(answers);
        }
    }

    default Rung<R> rung(String step) {
        return ladder().stream()
                .filter(rung -> rung.id().equals(step))
                .findFirst()
                .orElseThrow();
    }
}
