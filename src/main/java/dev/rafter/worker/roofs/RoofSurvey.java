package dev.rafter.worker.roofs;

import dev.rafter.api.Cpu;
import dev.rafter.model.Ceiling;
import dev.rafter.model.Core;
import dev.rafter.model.Level;
import dev.rafter.model.Precision;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.worker.ThreadTeam;
import dev.rafter.worker.roofs.RoofSeries.ComputeRoof;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Measures every roof several times over, in passes. The first pass gives a whole rough picture at once, and a burst
 * of other load spoils one pass of a few roofs, never all passes of one.
 */
public final class RoofSurvey {
    private static final int PASSES = 6;

    private final Consumer<Event> events;
    private final List<RoofSeries> series = new ArrayList<>();
    private final Map<ComputeRoof, Load> computeLoads = new HashMap<>();
    private final Set<Mix> compiledMixes = EnumSet.noneOf(Mix.class);
    private @Nullable Core core;

    private RoofSurvey(Consumer<Event> events) {
        this.events = events;
    }

    public static void measure(Job.MeasureRoofs job, Consumer<Event> events) {
        var survey = new RoofSurvey(events);
        try {
            survey.run(job);
        } finally {
            survey.series.forEach(RoofSeries::close);
        }
    }

    private void run(Job.MeasureRoofs job) {
        int passes = Math.max(1, (int) Math.round(PASSES * job.effort()));
        int counts = job.threadCounts().size();
        for (int pass = 0; pass < passes; pass++) {
            for (int count = 0; count < counts; count++) {
                double fraction = (double) (pass * counts + count) / (passes * counts);
                if (pass == 0) {
                    series.add(new RoofSeries(job.hardware(), job.threadCounts().get(count), job.memoryBytes()));
                }
                // Each report makes the window redraw, so only the first rough pass reports roof by roof.
                pass(series.get(count), pass == 0 && count == 0 ? () -> report(fraction) : () -> {});
            }
            measureCore();
            report((pass + 1.0) / passes);
        }
    }

    /** The roofs that the chart shows come first, and DRAM last among them, as its data takes a while to fill. */
    private void pass(RoofSeries roofs, Runnable afterRoof) {
        compute(roofs, Precision.FP64, afterRoof);
        for (Level level : roofs.levels()) {
            for (Mix mix : Mix.values()) {
                if (compiledMixes.add(mix)) {
                    MemoryLoad.warmUp(mix);
                }
                roofs.measure(level, mix);
            }
            afterRoof.run();
        }
        compute(roofs, Precision.FP32, () -> {});
        compute(roofs, Precision.INT, () -> {});
    }

    private void compute(RoofSeries roofs, Precision precision, Runnable afterRoof) {
        for (Ceiling ceiling : List.of(Ceiling.values()).reversed()) {
            if (ceiling != Ceiling.FMA || (Cpu.HAS_FMA && precision != Precision.INT)) {
                var roof = new ComputeRoof(precision, ceiling);
                roofs.measure(roof, computeLoads.computeIfAbsent(roof, _ -> ComputeLoad.of(precision, ceiling)));
                afterRoof.run();
            }
        }
    }

    /** In a single chain each operation waits for the one before, so its rate is one over its latency. */
    private void measureCore() {
        double clock = chainRate(Latency.CYCLE);
        double latency = 1 / chainRate(Latency.ADD);
        core = core == null
                ? new Core(clock, latency)
                : new Core(Math.max(clock, core.clockHertz()), Math.min(latency, core.addLatencySeconds()));
    }

    private static double chainRate(Load chain) {
        try (var alone = new ThreadTeam(1)) {
            return IntStream.range(0, 4)
                    .mapToDouble(_ -> chain.perSecond(alone, 0.004))
                    .max()
                    .orElseThrow();
        }
    }

    private void report(double fraction) {
        events.accept(new Event.RoofsSoFar(
                series.stream().flatMap(roofs -> roofs.roofs().stream()).toList(), core, fraction));
    }

    /** Compiled when first used, which is after the first rough roofs are out. */
    private static final class Latency {
        static final Load CYCLE = new ComputeLoad(new Chains(Precision.INT, false, Chains.Operation.ADD_THEN_XOR, 2));
        static final Load ADD = new ComputeLoad(new Chains(Precision.FP64, false, Chains.Operation.ADD, 1));
    }
}
