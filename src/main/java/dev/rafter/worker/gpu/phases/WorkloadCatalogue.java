package dev.rafter.worker.gpu.phases;

import dev.rafter.device.Program;
import dev.rafter.kernels.Kernels;
import dev.rafter.kernels.Workload;
import dev.rafter.kernels.gpu.phases.GpuRung;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.gpu.phases.Storage;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.model.Blocks;
import dev.rafter.model.Gpu;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Precision;
import dev.rafter.model.Source;
import dev.rafter.text.Messages;
import dev.rafter.worker.phases.WorkloadInfo;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Describes the workloads as one device can run them. */
public final class WorkloadCatalogue {

    private WorkloadCatalogue() {}

    public static List<KernelInfo> kernels(Gpu gpu) {
        ProblemClass byDefault = gpu.kind() == Gpu.Kind.GPU ? ProblemClass.A : ProblemClass.S;
        return Stream.concat(
                        Kernels.APPLICATIONS.stream()
                                .filter(each -> !each.gpuLadder().isEmpty())
                                .map(each -> WorkloadInfo.of(each, each.parameters(gpu), steps(each, gpu))),
                        Kernels.BENCHMARKS.stream()
                                .map(each -> WorkloadInfo.of(
                                        each, byDefault, problem -> dataBytes(each.onGpu(problem)), steps(each, gpu))))
                .toList();
    }

    static Program program(Workload<?, ?> workload, GpuRung<?, ?> rung) {
        return new Program(
                "gpu/" + workload.id() + "/" + rung.source() + ".cu",
                workload.needsFp64() ? Precision.FP64 : Precision.FP32);
    }

    static double dataBytes(GpuSolver<?> solver) {
        return solver.arrays().stream().mapToLong(Storage::bytes).sum();
    }

    /** Those of the sizes that have at most so many threads; empty if none has. */
    static Optional<Blocks> upTo(Blocks blocks, int most) {
        return IntStream.rangeClosed(blocks.least(), Math.min(blocks.most(), most))
                .filter(blocks::allow)
                .boxed()
                .max(Integer::compare)
                .map(largest -> new Blocks(
                        Math.min(blocks.byDefault(), largest), blocks.least(), largest, blocks.powerOfTwo()));
    }

    private static List<KernelInfo.StepInfo> steps(Workload<?, ?> workload, Gpu gpu) {
        return workload.gpuLadder().stream()
                .map(rung -> describe(workload, rung, gpu))
                .toList();
    }

    /** Shared memory sets no limit here: no kernel needs more than the 32 KiB that OpenCL promises. */
    private static KernelInfo.StepInfo describe(Workload<?, ?> workload, GpuRung<?, ?> rung, Gpu gpu) {
        Optional<Blocks> fitting = upTo(rung.blocks(), gpu.mostThreadsPerBlock());
        Blocks blocks = fitting.orElse(rung.blocks());
        String unavailable = null;
        if (workload.needsFp64() && !gpu.fp64()) {
            unavailable = Messages.get("trial.no-fp64");
        } else if (fitting.isEmpty()) {
            unavailable = Messages.get(
                    "trial.few-threads", Integer.toString(blocks.least()), Integer.toString(gpu.mostThreadsPerBlock()));
        }
        return new KernelInfo.StepInfo(
                rung.id(),
                rung.answers(),
                false,
                new Source(rung.source() + ".cu", program(workload, rung).text()),
                blocks,
                unavailable,
                rung.kernels().stream()
                        .filter(_ -> rung.phased())
                        .map(kernel ->
                                new KernelInfo.GpuPhase(kernel.id(), kernel.function(), blocks, kernel.counterparts()))
                        .toList());
    }
}
