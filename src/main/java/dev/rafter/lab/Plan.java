package dev.rafter.lab;

import dev.rafter.model.Hardware;
import dev.rafter.model.Inventory;
import dev.rafter.model.KernelInfo;
import dev.rafter.protocol.Trial;
import dev.rafter.text.Problem;
import dev.rafter.text.Typed;
import dev.rafter.text.Units;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request that has been held against the catalogue and the machine, and can run. */
public record Plan(
        KernelInfo kernel,
        KernelInfo.StepInfo step,
        Map<String, String> params,
        int threads,
        @Nullable String parent) {
    /** What a worker needs beside its data. */
    private static final long JVM_BYTES = 200L << 20;

    /** Throws a {@link Problem} that names what is wrong with the request, such as a size too large for memory. */
    public static Plan of(Inventory inventory, Request request) {
        KernelInfo kernel = kernel(inventory, request.kernel());
        KernelInfo.StepInfo step = step(kernel, request.step());
        int threads = threads(inventory.hardware(), request.threads());
        var plan = new Plan(
                kernel, step, params(kernel, request.params()), step.threaded() ? threads : 1, request.parent());
        double needed = 1.05 * plan.dataBytes() + JVM_BYTES;
        if (needed > inventory.memoryBytes()) {
            KernelInfo.Footprint footprint = kernel.footprint();
            long largest = (long) footprint.parameterAt(Math.max(0, 0.9 * inventory.memoryBytes() - JVM_BYTES));
            throw Problem.badInput(
                    "lab.too-large",
                    footprint.parameter(),
                    plan.params.getOrDefault(footprint.parameter(), ""),
                    Units.size(needed),
                    Units.size((double) inventory.memoryBytes()),
                    Long.toString(largest));
        }
        return plan;
    }

    /** Finds a kernel whatever the letter case. */
    public static KernelInfo kernel(Inventory inventory, String name) {
        return inventory
                .kernel(normal(name))
                .orElseThrow(() -> Problem.badInput(
                        "lab.no-kernel", name, list(inventory.kernels().stream().map(KernelInfo::id))));
    }

    /** More threads than CPUs is allowed, because seeing it not help is a lesson. Null means all. */
    public static int threads(Hardware hardware, @Nullable Integer asked) {
        int most = Math.max(16, 4 * hardware.threads());
        if (asked != null && (asked < 1 || asked > most)) {
            throw Problem.badInput("lab.bad-threads", asked.toString(), most, hardware.threads());
        }
        return asked == null ? hardware.threads() : asked;
    }

    public double dataBytes() {
        return kernel.footprint().of(params);
    }

    Trial trial() {
        return new Trial(kernel.id(), step.id(), params, threads);
    }

    private static KernelInfo.StepInfo step(KernelInfo kernel, @Nullable String asked) {
        String name = asked == null ? "1" : normal(asked);
        return IntStream.range(0, kernel.steps().size())
                .filter(index -> name.equals(Integer.toString(index + 1)))
                .mapToObj(kernel.steps()::get)
                .findFirst()
                .or(() -> kernel.step(name))
                .orElseThrow(() -> Problem.badInput(
                        "lab.no-step",
                        kernel.id(),
                        name,
                        list(kernel.steps().stream().map(KernelInfo.StepInfo::id))));
    }

    private static Map<String, String> params(KernelInfo kernel, Map<String, String> typed) {
        var params = new TreeMap<String, String>();
        kernel.parameters().forEach(parameter -> params.put(parameter.name(), Integer.toString(parameter.byDefault())));
        typed.forEach((name, text) -> {
            KernelInfo.Parameter parameter = kernel.parameters().stream()
                    .filter(known -> known.name().equals(normal(name)))
                    .findFirst()
                    .orElseThrow(() ->
                            Problem.badInput("lab.no-parameter", kernel.id(), name, list(params.keySet().stream())));
            params.put(
                    parameter.name(),
                    Long.toString(Typed.whole(parameter.name(), text, parameter.least(), parameter.most())));
        });
        return Collections.unmodifiableMap(params);
    }

    private static String normal(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    private static String list(Stream<String> names) {
        return names.collect(Collectors.joining(", "));
    }
}
