package dev.rafter.worker.gpu.phases;

import dev.rafter.device.Program;
import dev.rafter.kernels.Kernels;
import dev.rafter.kernels.gpu.GpuStep;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.gpu.phases.Storage;
import dev.rafter.kernels.npb.Benchmark;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.model.Blocks;
import dev.rafter.model.Gpu;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Precision;
import dev.rafter.model.Source;
import dev.rafter.text.Messages;
import dev.rafter.worker.phases.BenchmarkInfo;
import java.util.List;

/** Describes the benchmarks as one device can run them. */
public final class BenchmarkCatalogue {
    private BenchmarkCatalogue() {}

    public static List<KernelInfo> kernels(Gpu gpu) {
        return Kernels.BENCHMARKS.stream()
                .map(benchmark -> describe(benchmark, gpu))
                .toList();
    }

    static Program program(String benchmark) {
        boolean fp64 = Kernels.benchmark(benchmark).orElseThrow().needsFp64();
        return new Program("gpu/" + benchmark + "/" + GpuSolver.STEP + ".cu", fp64 ? Precision.FP64 : Precision.FP32);
    }

    static double dataBytes(GpuSolver<?> solver) {
        return solver.arrays().stream().mapToLong(Storage::bytes).sum();
    }

    /** Any number of threads, up to that many. */
    static Blocks upTo(int most) {
        Blocks any = GpuStep.ANY_BLOCK;
        return new Blocks(Math.min(any.byDefault(), most), any.least(), Math.min(any.most(), most), false);
    }

    /** Shared memory sets no limit here: no kernel needs more than the 32 KiB that OpenCL promises. */
    private static KernelInfo describe(Benchmark<?> benchmark, Gpu gpu) {
        ProblemClass byDefault = gpu.kind() == Gpu.Kind.GPU ? ProblemClass.A : ProblemClass.S;
        Blocks blocks = upTo(gpu.mostThreadsPerBlock());
        var step = new KernelInfo.StepInfo(
                GpuSolver.STEP,
                null,
                false,
                new Source(GpuSolver.STEP + ".cu", program(benchmark.id()).text()),
                blocks,
                gpu.fp64() || !benchmark.needsFp64() ? null : Messages.get("trial.no-fp64"),
                benchmark.onGpu(byDefault).kernels().stream()
                        .map(kernel ->
                                new KernelInfo.GpuPhase(kernel.id(), kernel.function(), blocks, kernel.counterparts()))
                        .toList());
        return BenchmarkInfo.of(benchmark, byDefault, problem -> dataBytes(benchmark.onGpu(problem)), List.of(step));
    }
}
