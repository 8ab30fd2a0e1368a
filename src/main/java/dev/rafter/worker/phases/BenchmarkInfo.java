package dev.rafter.worker.phases;

import dev.rafter.kernels.npb.Benchmark;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.model.KernelInfo;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Describes a benchmark to the parent, for any device. */
public final class BenchmarkInfo {
    private BenchmarkInfo() {}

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
