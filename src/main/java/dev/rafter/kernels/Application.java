package dev.rafter.kernels;

import dev.rafter.kernels.input.Input;
import dev.rafter.model.Gpu;
import dev.rafter.model.KernelInfo;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A workload of any size, on generated data or on the user's own. */
public interface Application<P, R> extends Workload<P, R> {

    String GROUP = "science";

    /** The first is {@code n}. Defaults may depend on {@code cacheBytes}, the size of the machine's largest cache. */
    List<Kernel.Parameter> parameters(long cacheBytes);

    /** The same, with defaults that suit a GPU. */
    default List<Kernel.Parameter> parameters(Gpu gpu) {
        return parameters(gpu.cacheBytes());
    }

    /** Its parameters with a few named values. */
    default List<KernelInfo.Choice> choices() {
        return List.of();
    }

    /** The size of generated data, as {@link #volume} would give it. */
    KernelInfo.Footprint footprint();

    KernelInfo.Demands demands();

    /** The files that {@link #problem} takes as its {@link Input}; empty if it takes none. */
    default Optional<KernelInfo.Reads> reads() {
        return Optional.empty();
    }

    /** For a file with a text parameter that names one of its parts, such as a column: the values that it could have. */
    default Map<String, List<String>> options(P problem) {
        return Map.of();
    }

    static int integer(Map<String, String> params, String name) {
        return Integer.parseInt(Objects.requireNonNull(params.get(name), name));
    }
}
