package dev.rafter.kernels;

import dev.rafter.kernels.gpu.phases.GpuRung;
import dev.rafter.kernels.input.Input;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A whole program, whose data has a structure. Unlike a {@link Kernel}'s, its steps are handed their problem, and their
 * operations on the CPU are counted instead of declared.
 *
 * @param <P> one problem, which no step changes
 * @param <R> what a step computes, on any device
 */
public interface Workload<P, R> {

    /** With a dot for its hyphen, also the name of its package, where its messages are. */
    String id();

    /** From the plainest step to the fastest. */
    List<Rung<R>> ladder();

    /** The same for a GPU; empty if it has no steps there. */
    List<GpuRung<P, R>> gpuLadder();

    /** Whether a GPU must have FP64 to run it. */
    default boolean needsFp64() {
        return true;
    }

    /** The problem that the parameters stand for, or that the user's file holds. */
    P problem(Map<String, String> params, @Nullable Input input);

    /** What a step on the CPU must move at the least. */
    Volume volume(P problem, String step);

    /** Holds a result against a reference that shares no code with any step. */
    Answer check(P problem, R result);

    /** The operations behind an official rate in Mop/s, if the workload has one. */
    default OptionalDouble officialOperations(P problem) {
        return OptionalDouble.empty();
    }

    /**
     * A step of the ladder.
     *
     * @param answers the id of the finding that it removes from the step before
     * @param uses other classes that its run calls. They are counted with it, and their source is shown below its own.
     */
    record Rung<R>(
            String id,
            Class<? extends Solver<R>> type,
            @Nullable String answers,
            List<Class<?>> uses) {

        public Rung(String id, Class<? extends Solver<R>> type, @Nullable String answers) {
            this(id, type, answers, List.of());
        }

        /** All steps from the one that answers {@code idle-cores} on work on a team. */
        boolean bringsThreads() {
            return "idle-cores".equals(answers);
        }
    }

    /**
     * The bytes of the inputs and the outputs, without a step's scratch space.
     *
     * @param compulsory the inputs once and the outputs twice, since a cache fetches a line before it writes to it
     * @param phases the compulsory bytes of each phase, for a step that has any
     */
    record Volume(double data, double compulsory, Map<String, Double> phases) {

        public static Volume of(double bytesRead, double bytesWritten) {
            return new Volume(bytesRead + bytesWritten, bytesRead + 2 * bytesWritten, Map.of());
        }
    }

    default Rung<R> rung(String step) {
        return ladder().stream()
                .filter(rung -> rung.id().equals(step))
                .findFirst()
                .orElseThrow();
    }

    default GpuRung<P, R> gpuRung(String step) {
        return gpuLadder().stream()
                .filter(rung -> rung.id().equals(step))
                .findFirst()
                .orElseThrow();
    }

    /** Whether a step can use more than one thread. */
    default boolean threaded(Rung<R> rung) {
        return ladder().subList(0, ladder().indexOf(rung) + 1).stream().anyMatch(Rung::bringsThreads);
    }
}
