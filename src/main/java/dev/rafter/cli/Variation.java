package dev.rafter.cli;

import dev.rafter.lab.Plan;
import dev.rafter.lab.Sweeps;
import dev.rafter.model.Device;
import dev.rafter.model.Inventory;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Launch;
import dev.rafter.model.Sweep;
import dev.rafter.text.Problem;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The value of {@code --vary}.
 *
 * @param typed empty when only a name was given, and Rafter is to choose
 */
record Variation(String name, List<String> typed) {
    static Variation parse(String text) {
        String[] parts = text.split("=", 2);
        String name = parts[0].strip().toLowerCase(Locale.ROOT);
        List<String> values = parts.length < 2
                ? List.of()
                : Stream.of(parts[1].split(",", -1))
                        .map(String::strip)
                        .filter(value -> !value.isEmpty())
                        .toList();
        if (!name.matches("\\p{L}[\\p{L}\\d_.-]*") || (parts.length == 2 && values.isEmpty())) {
            throw Problem.badInput("cli.vary.form", text);
        }
        // 1,024,2,048 would otherwise run as the four sizes 1, 24, 2 and 48.
        if (values.stream().skip(1).anyMatch(value -> value.matches("0\\d\\d"))) {
            throw Problem.badInput("cli.vary.grouped", text);
        }
        return new Variation(name, values);
    }

    boolean ofThreads() {
        return name.equals(Sweep.THREADS);
    }

    List<String> values(Workload workload) {
        Device device = workload.device();
        KernelInfo kernel = workload.kernel();
        if (typed.isEmpty()) {
            // How much data a user's kernel has at some value is not known before it has run.
            if (workload.file() != null && !ofThreads() && !name.equals(Launch.BLOCK)) {
                throw Problem.badInput("cli.vary.own", name);
            }
            boolean known = kernel.parameters().stream()
                    .anyMatch(parameter -> parameter.name().equals(name));
            if (known
                    && !kernel.demands().slow()
                    && !name.equals(kernel.footprint().parameter())) {
                throw Problem.badInput("cli.vary.no-suggestion", name);
            }
            // Only block sizes depend on the step, and a default size that does not fit must not stop a sweep of sizes.
            KernelInfo.StepInfo step = Launch.setsBlocks(name)
                    ? Plan.of(device, workload.request()).step()
                    : kernel.steps().getFirst();
            return Sweeps.suggest(device, kernel, step, name);
        }
        return ofThreads() && device instanceof Inventory inventory
                ? typed.stream()
                        .map(value -> Integer.toString(MeasuringOptions.threadCount(value, inventory.hardware())))
                        .toList()
                : typed;
    }
}
