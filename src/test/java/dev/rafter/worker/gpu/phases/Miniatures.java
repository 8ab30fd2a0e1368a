package dev.rafter.worker.gpu.phases;

import dev.rafter.device.Drivers;
import dev.rafter.device.Extent;
import dev.rafter.device.GpuDevice;
import dev.rafter.kernels.Answer;
import dev.rafter.kernels.Kernels;
import dev.rafter.kernels.Workload;
import dev.rafter.kernels.bigmul.Bigmul;
import dev.rafter.kernels.bigmul.Operands;
import dev.rafter.kernels.bigmul.gpu.Columns;
import dev.rafter.kernels.bigmul.gpu.SharedStages;
import dev.rafter.kernels.bigmul.gpu.Stages;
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

    record Miniature<R>(String id, String step, GpuSolver<R> solver, Function<R, DoubleStream> figures) {
        Miniature(String id, GpuSolver<R> solver, Function<R, DoubleStream> figures) {
            this(id, GpuSolver.STEP, solver, figures);
        }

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
                                .asDoubleStream()),
                product("columns", 2000, "ones", Columns::new),
                product("ntt", 700, "runs", Stages::new),
                product("ntt-shared", 1000, "ones", operands -> new SharedStages(operands, 4, 3)));
    }

    /** It has figures only if it is right. */
    private static Miniature<long[]> product(
            String step, int bits, String kind, Function<Operands, GpuSolver<long[]>> solver) {
        Operands operands = Operands.generated(bits, kind);
        return new Miniature<>("bigmul", step, solver.apply(operands), product -> {
            Answer answer = new Bigmul().check(operands, product);
            answer.mismatch().ifPresent(mismatch -> {
                throw new AssertionError(step + ": " + mismatch);
            });
            return DoubleStream.of(answer.results().get("ones"));
        });
    }

    /** It launches the calls itself, since a schedule would try parts of them first. */
    public static void main(String[] args) {
        try (GpuDevice device = Drivers.open(args[0])) {
            MemorySegment staging = device.pinned(1024);
            for (Miniature<?> miniature : all()) {
                var source = new LoadedSource(
                        device, miniature.workload(), miniature.workload().gpuRung(miniature.step()));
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
