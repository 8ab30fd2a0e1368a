package dev.rafter.worker;

import dev.rafter.kernels.Kernel;
import dev.rafter.kernels.Kernels;
import dev.rafter.kernels.npb.Benchmark;
import dev.rafter.model.Hardware;
import dev.rafter.model.Inventory;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Source;
import dev.rafter.worker.hardware.ThisMachine;
import dev.rafter.worker.phases.BenchmarkInfo;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Describes the kernels to the parent, which never loads them. */
final class Catalogue {
    private Catalogue() {}

    static Inventory inventory() {
        Hardware hardware = ThisMachine.hardware();
        List<KernelInfo> kernels = Stream.concat(
                        Kernels.ALL.stream().map(kernel -> describe(kernel, hardware)),
                        Kernels.BENCHMARKS.stream().map(Catalogue::describe))
                .toList();
        return new Inventory(hardware, ThisMachine.memoryBytes(), kernels);
    }

    private static KernelInfo describe(Kernel kernel, Hardware hardware) {
        return new KernelInfo(
                kernel.id(),
                kernel.group(),
                kernel.parameters(hardware.largestCacheBytes()).stream()
                        .map(p -> new KernelInfo.Parameter(p.name(), p.byDefault(), p.least(), p.most()))
                        .toList(),
                List.of(),
                new KernelInfo.Footprint(
                        kernel.footprint().bytes(), "n", kernel.footprint().power()),
                kernel.ladder().stream()
                        .map(rung -> new KernelInfo.StepInfo(
                                rung.id(), rung.answers(), rung.threaded(), source(rung.type())))
                        .toList());
    }

    private static KernelInfo describe(Benchmark<?> benchmark) {
        return BenchmarkInfo.of(
                benchmark,
                benchmark.usualClass(),
                benchmark::dataBytes,
                benchmark.ladder().stream()
                        .map(rung -> new KernelInfo.StepInfo(
                                rung.id(), rung.answers(), rung.threaded(), source(rung.type())))
                        .toList());
    }

    private static Source source(Class<?> step) {
        String file = step.getSimpleName() + ".java";
        try (InputStream in = Objects.requireNonNull(step.getResourceAsStream(file), file)) {
            return new Source(file, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
