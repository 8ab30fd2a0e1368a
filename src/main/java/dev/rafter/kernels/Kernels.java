package dev.rafter.kernels;

import dev.rafter.kernels.jacobi.Jacobi;
import dev.rafter.kernels.matmul.Matmul;
import dev.rafter.kernels.reduce.Reduce;
import dev.rafter.kernels.transpose.Transpose;
import dev.rafter.kernels.triad.Triad;
import java.util.List;

/** The catalogue. */
public final class Kernels {
    public static final List<Kernel> ALL =
            List.of(new Triad(), new Matmul(), new Jacobi(), new Transpose(), new Reduce());

    private Kernels() {}

    public static Kernel named(String id) {
        return ALL.stream().filter(kernel -> kernel.id().equals(id)).findFirst().orElseThrow();
    }

    public static Kernel.Rung rung(String kernel, String step) {
        return named(kernel).ladder().stream()
                .filter(rung -> rung.id().equals(step))
                .findFirst()
                .orElseThrow();
    }
}
