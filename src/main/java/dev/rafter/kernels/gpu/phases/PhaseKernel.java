package dev.rafter.kernels.gpu.phases;

import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * One {@code __global__} function, which can run with any number of threads in a block.
 *
 * @param id of its phase
 * @param sharedBytes its dynamic shared memory, by the threads of a block. It does not fall as they grow.
 * @param counterparts the names that NPB-GPU's {@code gpu.config} has for the same work, the closest first
 */
public record PhaseKernel(String id, String function, IntUnaryOperator sharedBytes, List<String> counterparts) {
    /** A function with the name of its phase, and no shared memory. */
    public static PhaseKernel of(String id, String... counterparts) {
        return new PhaseKernel(id, id, _ -> 0, List.of(counterparts));
    }

    /** For a phase whose id is no name in C, or is one that OpenCL has taken. */
    public PhaseKernel named(String name) {
        return new PhaseKernel(id, name, sharedBytes, counterparts);
    }

    public PhaseKernel sharing(IntUnaryOperator bytes) {
        return new PhaseKernel(id, function, bytes, counterparts);
    }
}
