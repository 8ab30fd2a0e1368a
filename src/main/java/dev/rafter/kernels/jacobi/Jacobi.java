package dev.rafter.kernels.jacobi;

import dev.rafter.api.Setup;
import dev.rafter.kernels.Answer;
import dev.rafter.kernels.CKernel;
import dev.rafter.kernels.Inputs;
import dev.rafter.kernels.Kernel;
import dev.rafter.kernels.gpu.GpuKernel;
import dev.rafter.kernels.jacobi.gpu.GpuJacobi;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;

/** One sweep of the five-point stencil that solves Laplace's equation. */
public final class Jacobi implements Kernel {
    @Override
    public String id() {
        return "jacobi";
    }

    @Override
    public List<Parameter> parameters(long cacheBytes) {
        return List.of(new Parameter("n", 1000, 1, 1_000_000));
    }

    @Override
    public Footprint footprint() {
        return new Footprint(16, 2);
    }

    @Override
    public Optional<GpuKernel> onGpu() {
        return Optional.of(new GpuJacobi());
    }

    @Override
    public Optional<CKernel> inC() {
        return Optional.of(new CJacobi());
    }

    @Override
    public List<Rung> ladder() {
        return List.of(
                new Rung("naive", Naive.class, null),
                new Rung("row-order", RowOrder.class, "strided-access"),
                new Rung("simd", Simd.class, "not-vectorised"),
                new Rung("threads", Threads.class, "idle-cores"));
    }

    @Override
    public Answer check(Setup setup, Object result) {
        return inFp64(setup.integer("n"), Inputs.rows((double[][]) result));
    }

    static Answer inFp64(int n, DoubleSupplier next) {
        return compare(n, next, 1e-14);
    }

    /** {@code next} comes row by row, with its border, which is passed over. */
    public static Answer compare(int n, DoubleSupplier next, double tolerance) {
        Inputs.take(next, n + 2);
        DoubleSupplier grid = Inputs.stream(1);
        double[] north = Inputs.take(grid, n + 2);
        double[] centre = Inputs.take(grid, n + 2);
        var answer = new Answer();
        double checksum = 0;
        for (int i = 1; i <= n; i++) {
            double[] south = Inputs.take(grid, n + 2);
            double[] row = Inputs.take(next, n + 2);
            for (int j = 1; j <= n; j++) {
                double mean = ((centre[j - 1] + centre[j + 1]) + (north[j] + south[j])) / 4;
                answer.expect((long) i * (n + 2) + j, mean, row[j], tolerance);
                checksum += row[j];
            }
            north = centre;
            centre = south;
        }
        return answer.with("checksum", checksum);
    }
}
