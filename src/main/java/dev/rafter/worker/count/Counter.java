package dev.rafter.worker.count;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.model.Cache;
import dev.rafter.model.Counts;
import dev.rafter.model.Level;
import dev.rafter.text.Problem;
import dev.rafter.worker.TrialSetup;
import dev.rafter.worker.count.code.ProbingLoader;
import dev.rafter.worker.count.trace.Recording;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Counts the traffic of one run of a step at each memory level, with no hardware counters. */
public final class Counter {
    /** A step must ask for all the data that it declares. With less than this, most of its accesses escaped the probes. */
    private static final double LEAST_SEEN_SHARE = 0.5;

    private Counter() {}

    /**
     * Whatever the step throws is thrown here, as it is.
     *
     * @param budgetSeconds about how long to take; a longer run is sampled
     * @param progress is given rising shares up to 1, by one thread at a time, which need not be the caller's
     */
    public static Counts count(
            Class<? extends Step> type,
            Map<String, String> params,
            int threads,
            List<Cache> caches,
            double budgetSeconds,
            DoubleConsumer progress) {
        return count(type, params, threads, caches, Budget.ofSeconds(budgetSeconds), progress);
    }

    static Counts count(
            Class<? extends Step> type,
            Map<String, String> params,
            int threads,
            List<Cache> caches,
            Budget budget,
            DoubleConsumer progress) {
        Rig rig = Rig.of(caches, threads);
        Step step = instrumented(type, params, rig);
        var sampler = new Sampler(rig, step, budget, progress);
        Sample first = sampler.firstRun();
        Optional<Sample> second = sampler.secondRun();
        var coldFactors = new ArrayList<IntFunction<ColdMisses.Factors>>();
        for (int depth = 0; depth < caches.size(); depth++) {
            var cold = new ColdMisses(
                    rig, first, depth, first.repeats() > 0 ? step.work().dataBytes() : 0);
            coldFactors.add(second.isEmpty() ? cold::at : _ -> cold.repeated());
        }
        List<Level> suppliers = Stream.concat(
                        caches.stream().map(Cache::level).sorted().skip(1), Stream.of(Level.DRAM))
                .toList();
        Counts counts = new Report(rig, second.orElse(first), suppliers, coldFactors).counts();
        if (counts.bytes().getOrDefault(Level.L1, 0.0)
                < LEAST_SEEN_SHARE * step.work().dataBytes()) {
            throw Problem.failed("count.unseen");
        }
        progress.accept(1);
        return counts;
    }

    static Step instrumented(Class<? extends Step> type, Map<String, String> params, Rig rig) {
        try {
            Constructor<? extends Step> constructor = new ProbingLoader(type, rig.catalogue())
                    .loadClass(type.getName())
                    .asSubclass(Step.class)
                    .getDeclaredConstructor(Setup.class);
            constructor.setAccessible(true);
            return constructor.newInstance(new TrialSetup(params, rig.recording()));
        } catch (InvocationTargetException e) {
            throw Recording.<RuntimeException>rethrow(e.getTargetException());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot construct " + type.getName(), e);
        }
    }
}
