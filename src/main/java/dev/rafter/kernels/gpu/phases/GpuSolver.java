package dev.rafter.kernels.gpu.phases;

import java.util.List;
import java.util.function.ToIntFunction;

/**
 * The host's side of a {@code .cu} source, for one problem. Making one costs nothing: no
 * data is built before {@link #upload}.
 *
 * @param <R> what it computes
 */
public interface GpuSolver<R> {
    /** The id of a benchmark's only step. */
    String STEP = "gpu";

    /** In the order of the source. */
    List<PhaseKernel> kernels();

    /** All that it needs on the device, whatever the threads per block. */
    List<Storage> arrays();

    /** Fills the inputs. */
    default void upload(DeviceMemory memory) {}

    /** The launches that must come before each invocation, and that the benchmark does not time. */
    default List<Call> restoring(ToIntFunction<PhaseKernel> threads) {
        return List.of();
    }

    /** The launches of one invocation, in order. One that is made again and again should be the same object. */
    List<Call> calls(ToIntFunction<PhaseKernel> threads);

    R result(DeviceMemory memory);
}
