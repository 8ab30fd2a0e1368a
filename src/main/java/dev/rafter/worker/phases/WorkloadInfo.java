package dev.rafter.worker.phases;

import dev.rafter.kernels.Application;
import dev.rafter.kernels.Kernel;
import dev.rafter.kernels.npb.Benchmark;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.model.KernelInfo;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Describes a workload to the parent, for any device. */
public final class WorkloadInfo {
    private WorkloadInfo() {}

    public static KernelInfo of(
            Application<?, ?> application, List<Kernel.Parameter> parameters, List<KernelInfo.StepInfo> steps) {
        return new KernelInfo(
                application.id(),
                Application.GROUP,
                parameters.stream().map(Kernel.Parameter::info).toList(),
                application.choices(),
                application.footprint(),
                steps,
                application.demands(),
                application.reads().orElse(null),
                false);
    }

    public static KernelInfo of(
            Benchmark<?> benchmark,
            ProblemClass byDefault,
            ToDoubleFunction<ProblemClass> dataBytes,
            List<KernelInfo.StepInfo> steps) {
        List<ProblemClass> classes = List.of(ProblemClass.values());
        return new KernelInfo(
                benchmark.id(),
                Benchmark.GROUP,
                List.of(),
                List.of(new KernelInfo.Choice(
                        ProblemClass.PARAMETER,
                        byDefault.name(),
                        classes.stream().map(ProblemClass::name).toList(),
                        Map.of())),
                new KernelInfo.Footprint(
                        ProblemClass.PARAMETER,
                        classes.stream().collect(Collectors.toMap(ProblemClass::name, dataBytes::applyAsDouble))),
                steps);
    }
}
