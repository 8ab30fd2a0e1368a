package dev.rafter.worker.roofs.costs;

import dev.rafter.model.Costs;
import dev.rafter.model.Hardware;
import dev.rafter.model.Level;
import dev.rafter.model.Precision;
import dev.rafter.model.WorkingSets;
import dev.rafter.protocol.Job;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Measures all the {@link Costs} in passes, so that a burst of other load cannot spoil every sample of one. */
public final class CostSurvey {
    private static final int PASSES = 8;

    /** For each loop, in each pass. */
    private static final double SAMPLE_SECONDS = 0.0005;

    /** The last cache can then hold an eighth of the data. Mapping it takes long, so a hasty survey makes do with half. */
    private static final int DRAM_OVER_CACHE = 8;

    private static final long LEAST_DRAM_BYTES = 128L << 20;

    private CostSurvey() {}

    public static Costs measure(Job.MeasureCosts job) {
        // The JDK's own functions are compiled in the background, so the first pass may be too early for them.
        int passes = Math.max(2, (int) Math.round(PASSES * job.effort()));
        var latency = new EnumMap<Level, Double>(Level.class);
        var gather = new EnumMap<Level, Double>(Level.class);
        List<FunctionCost> functions =
                Formula.ALL.stream().map(FunctionCost::new).toList();
        var nothing = new EnumMap<Precision, FunctionCost>(Precision.class);
        for (Precision precision : Precision.values()) {
            nothing.put(precision, new FunctionCost(Formula.nothing(precision)));
        }
        var branches = new Branches();
        measureLoads(job, passes, latency, gather, () -> {
            functions.forEach(function -> function.sample(SAMPLE_SECONDS));
            nothing.values().forEach(function -> function.sample(SAMPLE_SECONDS));
            branches.sample(SAMPLE_SECONDS);
        });
        var garbage = new Garbage();
        for (int pass = 0; pass < passes / 2; pass++) {
            garbage.sample();
        }
        var byName = new HashMap<String, Costs.Function>();
        for (FunctionCost function : functions) {
            byName.merge(
                    function.formula.name(),
                    function.cost(Objects.requireNonNull(nothing.get(function.formula.precision()))),
                    (one, other) -> one.scalarSeconds() <= other.scalarSeconds() ? one : other);
        }
        return new Costs(
                byName,
                latency,
                gather,
                garbage.objectSeconds(),
                garbage.bytesPerSecond(),
                job.hardware().cores() < 2 ? null : Contention.storeSeconds(0.005 * passes),
                branches.mispredictionSeconds());
    }

    /** The data is garbage afterwards, which leaves mapped pages for the allocation to be measured on. */
    private static void measureLoads(
            Job.MeasureCosts job, int passes, Map<Level, Double> latency, Map<Level, Double> gather, Runnable between) {
        var levels = new EnumMap<Level, RandomLoads>(Level.class);
        workingSets(job).forEach((level, bytes) -> levels.put(level, new RandomLoads(bytes)));
        RandomLoads nearest = levels.values().iterator().next();
        for (int pass = 0; pass < passes; pass++) {
            between.run();
            // The JIT's thresholds rise while it has a queue, so one warm-up may not be enough.
            nearest.latency.warmedUp(64);
            nearest.gather.warmedUp(256);
            levels.forEach((level, loads) -> {
                if (level != Level.DRAM) {
                    loads.fillCache();
                }
                latency.put(level, loads.latency.sample(4 * SAMPLE_SECONDS).seconds());
                gather.put(level, loads.gather.sample(4 * SAMPLE_SECONDS).seconds());
            });
        }
    }

    private static Map<Level, Long> workingSets(Job.MeasureCosts job) {
        Hardware hardware = job.hardware();
        long memoryBytes = job.memoryBytes();
        long wanted = Math.max(LEAST_DRAM_BYTES, DRAM_OVER_CACHE * hardware.largestCacheBytes());
        var sets = new EnumMap<>(WorkingSets.perThread(hardware, 1, memoryBytes));
        // No stream runs from such a cache alone, but random loads do go to it.
        hardware.caches().forEach(cache -> sets.putIfAbsent(cache.level(), cache.bytes() * 2 / 3));
        // Rounded down, as the heap has room for no more.
        sets.put(
                Level.DRAM,
                Long.highestOneBit(Math.min(
                        WorkingSets.dramBytes(hardware, memoryBytes), job.effort() < 0.5 ? wanted / 2 : wanted)));
        return sets;
    }
}
