package dev.rafter.worker.roofs;

import dev.rafter.model.Ceiling;
import dev.rafter.model.Hardware;
import dev.rafter.model.Level;
import dev.rafter.model.Origin;
import dev.rafter.model.Precision;
import dev.rafter.model.Roof;
import dev.rafter.model.Samples;
import dev.rafter.model.WorkingSets;
import dev.rafter.worker.ThreadTeam;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The measurements of all the roofs of one thread count, pass after pass. */
final class RoofSeries implements AutoCloseable {
    /** Short samples fit between the interruptions of a busy laptop. A roof is a best case, so the best one counts. */
    private static final double SAMPLE_SECONDS = 0.006;

    private static final int SAMPLES = 2;

    /** DRAM is shared with everything else in the computer. The best of short samples would catch lulls that no run gets. */
    private static final double DRAM_SAMPLE_SECONDS = 0.03;

    private final ThreadTeam team;
    private final Map<Level, Long> workingSets;
    private final Map<Level, long[][]> data = new EnumMap<>(Level.class);
    private final Map<ComputeRoof, List<Double>> compute = new LinkedHashMap<>();
    private final Map<Level, Map<Mix, List<Double>>> memory = new EnumMap<>(Level.class);
    private final Map<List<Object>, Load> memoryLoads = new HashMap<>();

    record ComputeRoof(Precision precision, Ceiling ceiling) {}

    RoofSeries(Hardware hardware, int threads, long memoryBytes) {
        team = new ThreadTeam(threads);
        workingSets = WorkingSets.perThread(hardware, threads, memoryBytes);
    }

    Set<Level> levels() {
        return workingSets.keySet();
    }

    void measure(ComputeRoof roof, Load load) {
        compute.computeIfAbsent(roof, _ -> new ArrayList<>()).add(best(load, SAMPLES, SAMPLE_SECONDS));
    }

    void measure(Level level, Mix mix) {
        long bytes = workingSets.getOrDefault(level, 0L);
        Load load = memoryLoads.computeIfAbsent(
                List.of(level, mix),
                _ -> new MemoryLoad(mix, level, data.computeIfAbsent(level, _ -> allocate(bytes)), bytes));
        memory.computeIfAbsent(level, _ -> new EnumMap<>(Mix.class))
                .computeIfAbsent(mix, _ -> new ArrayList<>())
                .add(level == Level.DRAM ? best(load, 1, DRAM_SAMPLE_SECONDS) : best(load, SAMPLES, SAMPLE_SECONDS));
    }

    /** Each member fills its own array, so that on a NUMA machine the pages lie near it. */
    private long[][] allocate(long bytes) {
        long[][] arrays = new long[team.size()][];
        team.split(team.size(), (member, _, _) -> {
            arrays[member] = new long[(int) (bytes / Long.BYTES) + MemoryLoad.MARGIN];
            Arrays.fill(arrays[member], member + 1);
        });
        return arrays;
    }

    /** The first sample is thrown away: it fills the cache, and at DRAM it leaves write-backs for later. */
    private double best(Load load, int samples, double seconds) {
        load.perSecond(team, SAMPLE_SECONDS / 2);
        double best = 0;
        for (int sample = 0; sample < samples; sample++) {
            // With more threads than CPUs, a sample must span several time slices.
            best = Math.max(best, load.perSecond(team, team.crowded() ? 3 * seconds : seconds));
        }
        return best;
    }

    List<Roof> roofs() {
        var roofs = new ArrayList<Roof>();
        compute.forEach((roof, passes) -> {
            String name = roof.precision() + " " + (roof.ceiling() == Ceiling.SCALAR ? "scalar" : roof.ceiling());
            roofs.add(new Roof.Compute(
                    roof.precision(),
                    roof.ceiling(),
                    name,
                    team.size(),
                    Origin.MEASURED,
                    Collections.max(passes),
                    spread(passes)));
        });
        memory.forEach((level, byMix) -> {
            var mixes = new HashMap<String, Double>();
            byMix.forEach((mix, passes) -> mixes.put(mix.name().toLowerCase(Locale.ROOT), Collections.max(passes)));
            List<Double> top = Collections.max(byMix.values(), Comparator.comparing(passes -> Collections.max(passes)));
            roofs.add(new Roof.Memory(
                    level,
                    level.name(),
                    team.size(),
                    Origin.MEASURED,
                    Collections.max(top),
                    spread(top),
                    mixes,
                    workingSets.getOrDefault(level, 0L) * team.size()));
        });
        return roofs;
    }

    private static @Nullable Double spread(List<Double> passes) {
        return passes.size() < 3 ? null : 1 - Samples.median(passes) / Collections.max(passes);
    }

    @Override
    public void close() {
        team.close();
    }
}
