package dev.rafter.worker.count;

import dev.rafter.kernels.Kernels;
import dev.rafter.model.Cache;
import dev.rafter.model.Counts;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.count.census.CensusTaker;
import dev.rafter.worker.count.census.Taken;
import dev.rafter.worker.phases.PhaseCounts;
import dev.rafter.worker.phases.Problems;
import dev.rafter.worker.phases.SolverBlueprint;
import dev.rafter.worker.subject.Blueprint;
import dev.rafter.worker.subject.Blueprints;
import dev.rafter.worker.subject.Subject;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** Counts what one run of a kernel executes and the traffic that it causes, with no hardware counters. */
public final class Counter {
    private static final double CENSUS_SHARE = 0.3;

    private Counter() {}

    /**
     * Does a worker's job, whose time began to run when its JVM started. Whatever the kernel throws is thrown here.
     *
     * @param progress is given rising shares up to 1, by one thread at a time, which need not be the caller's
     */
    public static Event.Counted count(Job.Count job, DoubleConsumer progress) {
        Trial trial = job.trial();
        return Kernels.workload(trial.kernel())
                .filter(_ -> trial.draft() == null)
                .map(workload -> new SolverBlueprint(workload.rung(trial.step()), Problems.of(workload, trial)))
                .map(solver -> PhaseCounts.sorted(count(solver, job, progress), solver.phases()))
                .orElseGet(() -> new Event.Counted(count(Blueprints.of(trial), job, progress), Map.of()));
    }

    private static Counts count(Blueprint blueprint, Job.Count job, DoubleConsumer progress) {
        Trial trial = job.trial();
        return count(
                blueprint,
                trial.params(),
                trial.threads(),
                job.caches(),
                () -> Budget.of(
                        job.budgetSeconds(),
                        job.runSeconds(),
                        ManagementFactory.getRuntimeMXBean().getUptime() / 1e3),
                progress);
    }

    /** @param budget for the traffic, asked for once the census is over */
    static synchronized Counts count(
            Blueprint blueprint,
            Map<String, String> params,
            int threads,
            List<Cache> caches,
            Supplier<Budget> budget,
            DoubleConsumer progress) {
        Taken taken = CensusTaker.take(blueprint, params, threads, share -> progress.accept(CENSUS_SHARE * share));
        long start = System.nanoTime();
        Budget left = budget.get();

        try (var rig = new Rig(blueprint, taken, caches, threads)) {
            Sample first = Sample.whole(rig, Reading.NOTHING);
            List<Extent> extents = List.of();
            Optional<Sample> second = Optional.empty();
            if (!rig.sites.isEmpty()) {
                Subject subject = rig.build(params);
                var sampler = new Sampler(
                        rig, left, start, share -> progress.accept(CENSUS_SHARE + (1 - CENSUS_SHARE) * share));
                first = sampler.firstRun(subject);
                extents = Extent.of(rig, first);
                second = sampler.secondRun(subject, first);
            }
            Counts counts = new Report(rig, caches, first, extents, second).counts(taken);
            progress.accept(1);
            return counts;
        }
    }
}
