package dev.rafter.kernels.spmv;

import dev.rafter.kernels.Answer;
import dev.rafter.kernels.Application;
import dev.rafter.kernels.Kernel;
import dev.rafter.kernels.gpu.phases.GpuRung;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.input.Input;
import dev.rafter.kernels.spmv.gpu.RowPerTeam;
import dev.rafter.kernels.spmv.gpu.RowPerThread;
import dev.rafter.kernels.spmv.gpu.SlicedEll;
import dev.rafter.kernels.spmv.matrix.Generated;
import dev.rafter.kernels.spmv.matrix.MatrixMarket;
import dev.rafter.kernels.spmv.matrix.Triplets;
import dev.rafter.model.Blocks;
import dev.rafter.model.Gpu;
import dev.rafter.model.KernelInfo;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** y = A·x for a sparse A. Each entry is used once, so memory sets the pace, and the order of the entries decides how well. */
public final class Spmv implements Application<Product, double[]> {
    private static final String MATRIX = "matrix";
    private static final String COO = "coo";

    /** Of a generated row in CSR: its entries, its start, and an element each of x and y. */
    private static final int ROW_BYTES = 12 * Generated.PER_ROW + 20;

    private static final int MOST_ROWS = 40_000_000;

    @Override
    public String id() {
        return "spmv";
    }

    @Override
    public List<Kernel.Parameter> parameters(long cacheBytes) {
        // Four times the largest cache, within limits: a virtual machine reports all of its host's, and set-up is slow.
        return rows(Math.clamp(4 * cacheBytes / ROW_BYTES / 100_000 + 1, 7, 15) * 100_000);
    }

    @Override
    public List<Kernel.Parameter> parameters(Gpu gpu) {
        int wanted = switch (gpu.kind()) {
            case GPU -> gpu.sharesHostMemory() ? 1_000_000 : 2_000_000;
            case CPU -> parameters(gpu.cacheBytes()).getFirst().byDefault();
            case OTHER -> 1000;
        };
        return rows(Math.clamp(Math.min(gpu.memoryBytes() / 8, gpu.largestBufferBytes()) / ROW_BYTES, 1, wanted));
    }

    private static List<Kernel.Parameter> rows(int byDefault) {
        return List.of(new Kernel.Parameter("n", byDefault, 1, MOST_ROWS));
    }

    @Override
    public List<KernelInfo.Choice> choices() {
        List<String> ids = Stream.of(Generated.values()).map(Generated::id).toList();
        return List.of(new KernelInfo.Choice(MATRIX, Generated.MESH.id(), ids, Map.of()));
    }

    @Override
    public KernelInfo.Footprint footprint() {
        return new KernelInfo.Footprint(ROW_BYTES, "n", 1);
    }

    @Override
    public KernelInfo.Demands demands() {
        return new KernelInfo.Demands(4, false);
    }

    @Override
    public Optional<KernelInfo.Reads> reads() {
        return Optional.of(new KernelInfo.Reads(List.of("mtx"), List.of("n", MATRIX), List.of()));
    }

    @Override
    public List<Rung<double[]>> ladder() {
        return List.of(
                new Rung<>(COO, Coo.class, null),
                new Rung<>("csr", Csr.class, "random-access"),
                new Rung<>("reordered", Reordered.class, "random-access"),
                new Rung<>("sliced", Sliced.class, "dependency-chain"),
                new Rung<>("threads", Threads.class, "idle-cores", List.of(Sliced.class)),
                new Rung<>("balanced", Balanced.class, "load-imbalance", List.of(Sliced.class)));
    }

    @Override
    public List<GpuRung<Product, double[]>> gpuLadder() {
        return List.of(
                gpuRung("row-per-thread", null, 1, RowPerThread.KERNEL, RowPerThread::new),
                gpuRung("row-per-team", "uncoalesced-access", RowPerTeam.WARP, RowPerTeam.KERNEL, RowPerTeam::new),
                gpuRung("sliced-ell", "divergence", 1, SlicedEll.KERNEL, SlicedEll::new));
    }

    private static GpuRung<Product, double[]> gpuRung(
            String id,
            @Nullable String answers,
            int leastBlock,
            PhaseKernel kernel,
            Function<Product, GpuSolver<double[]>> solver) {
        return new GpuRung<>(id, id, answers, new Blocks(256, leastBlock, 1024, false), List.of(kernel), solver);
    }

    @Override
    public Product problem(Map<String, String> params, @Nullable Input input) {
        if (input != null) {
            return new Product(MatrixMarket.read(input));
        }
        String kind = Objects.requireNonNull(params.get(MATRIX), MATRIX);
        return new Product(Generated.valueOf(kind.toUpperCase(Locale.ROOT)).matrix(Application.integer(params, "n")));
    }

    @Override
    public Volume volume(Product problem, String step) {
        Triplets a = problem.matrix();
        double matrix = step.equals(COO) ? 16.0 * a.entries() : 12.0 * a.entries() + 4.0 * (a.rows + 1);
        double y = 8.0 * a.rows;
        return new Volume(matrix + 8.0 * a.columns + y, matrix + problem.usedBytesOfX() + 2 * y, Map.of());
    }

    @Override
    public Answer check(Product problem, double[] y) {
        return problem.check(y);
    }
}
