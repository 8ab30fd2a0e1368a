package dev.rafter.kernels.matmul;

import dev.rafter.api.Work;
import dev.rafter.kernels.Answer;
import dev.rafter.kernels.CKernel;
import dev.rafter.kernels.Kernel;
import java.util.List;
import java.util.function.DoubleSupplier;

/** The problem of the sources in {@code c/matmul}. */
final class CMatmul implements CKernel {

    @Override
    public int inputs() {
        return 2;
    }

    @Override
    public long length(int n) {
        return (long) n * n;
    }

    @Override
    public Work work(int n) {
        return Work.fp64(2.0 * n * n * n).reading(16.0 * n * n).writing(8.0 * n * n);
    }

    @Override
    public Answer check(int n, DoubleSupplier output) {
        return Matmul.inFp64(n, output);
    }

    @Override
    public String likeOnCpu() {
        return "loop-order";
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
        return List.of(60, 125, 250, 500, 1000);
    }
}
