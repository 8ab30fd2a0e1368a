package dev.rafter.worker.gpu.phases;

import dev.rafter.device.Drivers;
import dev.rafter.device.Extent;
import dev.rafter.device.GpuDevice;
import dev.rafter.kernels.Kernels;
import dev.rafter.kernels.Workload;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.DeviceMemory;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.npb.NpbRandom;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.kernels.npb.cg.Cg;
import dev.rafter.kernels.npb.cg.SparseMatrix;
import dev.rafter.kernels.npb.cg.gpu.GpuCg;
import dev.rafter.kernels.npb.ep.Ep;
import dev.rafter.kernels.npb.ep.gpu.GpuEp;
import dev.rafter.kernels.npb.ft.Ft;
import dev.rafter.kernels.npb.ft.gpu.GpuFt;
import dev.rafter.kernels.npb.is.Is;
import dev.rafter.kernels.npb.is.gpu.GpuIs;
import dev.rafter.kernels.npb.mg.Mg;
import dev.rafter.kernels.npb.mg.gpu.GpuMg;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The benchmarks at sizes that an interpreter gets through. As a child, it runs each and prints what it computed. */
final class Miniatures {
    static final String RESULT = "result ";

    /** Odd, and more than a warp. */
    static final int THREADS = 51;

    record Miniature<R>(String id, GpuSolver<R> solver, Function<R, DoubleStream> figures) {
        Workload<?, ?> workload() {
            return Kernels.workload(id).orElseThrow();
        }

        List<Call> calls(int threads) {
            return Stream.concat(solver.restoring(_ -> threads).stream(), solver.calls(_ -> threads).stream())
                    .toList();
        }

        String result(DeviceMemory memory) {
            return figures.apply(solver.result(memory))
                    .mapToObj(Double::toString)
                    .collect(Collectors.joining(" "));
        }

        @Override
        public String toString() {
            return id;
        }
    }

    private Miniatures() {}

    static List<Miniature<?>> all() {
        int pairs = 1 << 11, n = 50;
        var random = new NpbRandom(Ep.SEED);
        long kept = IntStream.range(0, pairs)
                .filter(_ -> Math.hypot(2 * random.next() - 1, 2 * random.next() - 1) <= 1)
                .count();
        int entries = new SparseMatrix(new Cg.Size(n, 4, 1, 10, n * n)).rowStart[n];
        var keys = new Is.Size(256, 256);
        return List.of(
                new Miniature<>(
                        "npb-ep",
                        new GpuEp(pairs, kept),
                        sums -> DoubleStream.concat(
                                DoubleStream.of(sums.sx(), sums.sy()),
                                sums.rings().stream().mapToDouble(Long::doubleValue))),
                new Miniature<>("npb-cg", new GpuCg(new Cg.Size(n, 4, 1, 10, entries)), DoubleStream::of),
                new Miniature<>("npb-mg", new GpuMg(new Mg.Size(3, 1), Mg.smoother(ProblemClass.S)), DoubleStream::of),
                new Miniature<>("npb-ft", new GpuFt(new Ft.Size(8, 16, 2, 1)), DoubleStream::of),
                new Miniature<>(
                        "npb-is",
                        new GpuIs(keys, new int[] {0, 3, 15, 100, 255}),
                        ranks -> IntStream.concat(
                                        ranks.tested().stream().mapToInt(Integer::intValue),
                                        IntStream.range(0, keys.limit()).map(ranks.last()))
                                .asDoubleStream()));
    }

    /** It launches the calls itself, since a schedule would try parts of them first. */
    public static void main(String[] args) {
        try (GpuDevice device = Drivers.open(args[0])) {
            MemorySegment staging = device.pinned(1024);
            for (Miniature<?> miniature : all()) {
                var source = new LoadedSource(
                        device, miniature.workload(), miniature.workload().gpuRung("gpu"));
                try (var buffers =
                        new Buffers(device, staging, miniature.solver().arrays())) {
                    miniature.solver().upload(buffers);
                    for (Call call : miniature.calls(THREADS)) {
                        source.function(call.kernel())
                                .launch(
                                        Extent.of(call.blocks()),
                                        Extent.of(THREADS),
                                        call.sharedBytes(),
                                        buffers.bind(call, 0));
                    }
                    String result = miniature.result(buffers);
                    System.out.println(RESULT + result);
                }
            }
        }
    }
}
