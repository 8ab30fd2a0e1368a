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
 * Measures every roof several times over, in passes, so that a burst of other load spoils one pass of a few roofs and
 * not all passes of one.
 */
public final class RoofSurvey {
    private static final int PASSES = 8;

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
        for (int threads : job.threadCounts()) {
            series.add(new RoofSeries(job.hardware(), threads, job.memoryBytes()));
            if (series.size() == 1) {
                sketch(series.getFirst());
            }
        }
        int passes = Math.max(1, (int) Math.round(PASSES * job.effort()));
        for (int pass = 1; pass <= passes; pass++) {
            // Turn about, so that whatever follows a report does not disturb the same roofs each time.
            (pass % 2 == 1 ? series : series.reversed()).forEach(this::pass);
            measureCore();
            // New roofs make the window draw its chart again, which would take a core from the next pass.
            double fraction = (double) pass / passes;
            if (pass == 1 || pass == passes) {
                report(fraction);
            } else {
                events.accept(new Event.Progress(Event.Stage.MEASURE, fraction));
            }
        }
    }

    /** The top roof and one mix at each level: a whole roofline, from just two compiled loops, shown as it comes. */
    private void sketch(RoofSeries roofs) {
        measure(roofs, new ComputeRoof(Precision.FP64, Cpu.HAS_FMA ? Ceiling.FMA : Ceiling.SIMD));
        report(0.02);
        for (Level level : roofs.levels()) {
            measure(roofs, level, Mix.UPDATE);
            report(0.05);
        }
    }

    private void pass(RoofSeries roofs) {
        for (Precision precision : Precision.values()) {
            for (Ceiling ceiling : List.of(Ceiling.values()).reversed()) {
                if (ceiling != Ceiling.FMA || (Cpu.HAS_FMA && precision != Precision.INT)) {
                    measure(roofs, new ComputeRoof(precision, ceiling));
                }
            }
        }
        for (Level level : roofs.levels()) {
            for (Mix mix : Mix.values()) {
                measure(roofs, level, mix);
            }
        }
    }

    private void measure(RoofSeries roofs, ComputeRoof roof) {
        roofs.measure(roof, computeLoads.computeIfAbsent(roof, _ -> ComputeLoad.of(roof.precision(), roof.ceiling())));
    }

    private void measure(RoofSeries roofs, Level level, Mix mix) {
        if (compiledMixes.add(mix)) {
            MemoryLoad.warmUp(mix);
        }
        roofs.measure(level, mix);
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
