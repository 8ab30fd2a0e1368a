package dev.rafter.lab;

import dev.rafter.model.Cache;
import dev.rafter.model.Hardware;
import dev.rafter.model.Inventory;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Sweep;
import dev.rafter.text.Problem;
import dev.rafter.text.Typed;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Chooses and validates the points of a sweep. */
public final class Sweeps {
    /** Enough for any cache, and small enough to keep a sweep brisk. */
    private static final double MOST_SUGGESTED_BYTES = 512 << 20;

    private Sweeps() {}

    /** Values worth trying: sizes from inside L1 to beyond the caches, or thread counts up to all of them. */
    public static List<String> suggest(Inventory inventory, KernelInfo kernel, String parameter) {
        Hardware hardware = inventory.hardware();
        if (parameter.equals(Sweep.THREADS)) {
            IntStream some = hardware.threads() <= 8
                    ? IntStream.rangeClosed(1, hardware.threads())
                    : IntStream.iterate(1, n -> n < hardware.threads(), n -> 2 * n);
            return IntStream.concat(some, IntStream.of(hardware.cores(), hardware.threads()))
                    .sorted()
                    .distinct()
                    .mapToObj(Integer::toString)
                    .toList();
        }
        KernelInfo.Footprint footprint = kernel.footprint();
        // Half of each cache, a size between each two, and well beyond the last.
        var sizes = new TreeSet<Double>();
        for (Cache cache : hardware.caches()) {
            sizes.addAll(List.of(cache.bytes() / 2.0, cache.bytes() * 3.0));
        }
        sizes.add(hardware.caches().getLast().bytes() / 8.0);
        return sizes.stream()
                .map(bytes -> Math.min(bytes, Math.min(MOST_SUGGESTED_BYTES, inventory.memoryBytes() / 4.0)))
                .map(bytes -> new java.math.BigDecimal(footprint.parameterAt(bytes))
                        .round(new java.math.MathContext(2))
                        .longValue())
                .distinct()
                .map(Object::toString)
                .toList();
    }

    /** Throws a {@link Problem} for the first value that cannot run. */
    public static List<Plan> plan(Inventory inventory, Request request, String parameter, List<String> values) {
        if (values.isEmpty() || values.size() > Lab.MOST_SWEEP_POINTS) {
            throw Problem.badInput("lab.sweep-points", Lab.MOST_SWEEP_POINTS, values.size());
        }
        Request unrelated = request.withParent(null);
        if (!parameter.equals(Sweep.THREADS)) {
            return values.stream()
                    .map(value -> Plan.of(inventory, unrelated.withParam(parameter, value)))
                    .distinct()
                    .toList();
        }
        Plan base = Plan.of(inventory, unrelated);
        if (!base.step().threaded()) {
            throw Problem.badInput(
                    "lab.sweep-one-thread", base.kernel().id(), base.step().id());
        }
        return values.stream()
                .map(value -> Plan.of(
                        inventory, unrelated.withThreads((int) Typed.whole(parameter, value, 0, Integer.MAX_VALUE))))
                .distinct()
                .toList();
    }
}
