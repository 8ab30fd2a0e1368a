package dev.rafter.kernels;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.kernels.gpu.GpuKernel;
import dev.rafter.model.KernelInfo;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One problem: its parameters, its ladder and a check of the answer. */
public interface Kernel {
    /** Also the name of its package, where its messages are. */
    String id();

    default String group() {
        return "first-steps";
    }

    /** Defaults may depend on {@code cacheBytes}, the size of the machine's largest cache. */
    List<Parameter> parameters(long cacheBytes);

    Footprint footprint();

    default KernelInfo.Demands demands() {
        return KernelInfo.Demands.LIGHT;
    }

    /** From the plainest step to the fastest. */
    List<Rung> ladder();

    /** Holds a step's result against a reference that shares no code with any step. */
    Answer check(Setup setup, Object result);

    /** The same problem on a GPU, if it has a ladder there. */
    default Optional<GpuKernel> onGpu() {
        return Optional.empty();
    }

    /** The same problem in C, if it has variants there. */
    default Optional<CKernel> inC() {
        return Optional.empty();
    }

    /** A whole-number parameter. */
    record Parameter(String name, int byDefault, int least, int most) {

        public KernelInfo.Parameter info() {
            return new KernelInfo.Parameter(name, byDefault, least, most);
        }
    }

    /** The data takes {@code bytes × n ^ power}. */
    record Footprint(double bytes, int power) {}

    /**
     * A step of the ladder.
     *
     * @param answers the id of the finding that it removes from the step before
     */
    record Rung(
            String id, Class<? extends Step> type, @Nullable String answers) {
        public boolean threaded() {
            return "idle-cores".equals(answers);
        }
    }
}
