package dev.rafter.kernels.jacobi;

import dev.rafter.api.Work;
import dev.rafter.kernels.Answer;
import dev.rafter.kernels.CKernel;
import dev.rafter.kernels.Kernel;
import java.util.List;
import java.util.function.DoubleSupplier;

/** The problem of the sources in {@code c/jacobi}. */
final class CJacobi implements CKernel {

    @Override
    public int inputs() {
        return 1;
    }

    @Override
    public long length(int n) {
        return (n + 2L) * (n + 2);
    }

    @Override
    public Work work(int n) {
        return Work.fp64(4.0 * n * n).reading(8.0 * n * (n + 4)).writing(8.0 * n * n);
    }

    @Override
    public Answer check(int n, DoubleSupplier output) {
        return Jacobi.inFp64(n, output);
    }

    @Override
    public String likeOnCpu() {
        return "row-order";
    }

    @Override
    public String likeOnGpu() {
        return "coalesced";
    }

    @Override
    public Kernel.Rung likeOnThreads() {
        return new Kernel.Rung("java-threads", SharedRows.class, "idle-cores");
    }

    @Override
    public List<Integer> comparedSizes() {
        return List.of(100, 250, 600, 1500, 4000);
    }
}
