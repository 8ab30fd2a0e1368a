package dev.rafter.worker.count;

import dev.rafter.kernels.Kernels;
import dev.rafter.model.Counts;
import dev.rafter.model.Level;
import java.util.List;
import java.util.Map;

/** Prints rows for docs/counting.md. Each argument is {@code KERNEL:STEP:N:THREADS:L3_MIB}. */
final class SamplingError {
    private SamplingError() {}

    static void main(String[] arguments) {
        Budget standard = Budget.of(2, 0, 0);
        for (String argument : arguments) {
            String[] parts = argument.split(":", -1);
            var type = Kernels.rung(parts[0], parts[1]).type();
            var params = Map.of("n", parts[2]);
            int threads = Integer.parseInt(parts[3]);
            var caches = List.of(
                    Machines.cache(Level.L1, 32, 64, 8, threads),
                    Machines.cache(Level.L2, 512, 64, 8, threads),
                    Machines.cache(Level.L3, 1024 * Long.parseLong(parts[4]), 64, 16, 1));
            Counts sampled = Machines.count(
                    type, params, threads, caches, new Budget(standard.effort(), standard.mostEffort(), 1e4, 1e4));
            Counts whole = Machines.count(type, params, threads, caches, Machines.WHOLE);
            System.out.printf(
                    "| `%s:%s` | %s | %s | %s | %.0f%% |",
                    parts[0], parts[1], parts[2], parts[3], parts[4], 100 * sampled.sampledShare());
            whole.bytes().forEach((level, bytes) -> {
                double estimate = sampled.bytes().get(level);
                System.out.print(
                        bytes == 0 && estimate == 0
                                ? " both 0 |"
                                : " %+.1f%% |".formatted(100 * (estimate / bytes - 1)));
            });
            System.out.println();
        }
    }
}
