package dev.rafter.advice;

import dev.rafter.model.Costs;
import dev.rafter.model.Experiment;
import dev.rafter.model.Finding;
import dev.rafter.model.Habits;
import dev.rafter.model.Level;
import dev.rafter.model.Site;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Several threads keep writing one cache line, which only one core can hold for writing at a time. */
final class SharedLines implements Rule {
    private static final double TIME_SHARE = 0.15;

    /** Fewer of the stores than this are those at the edge between two threads' ranges, which no split avoids. */
    private static final double STORE_SHARE = 0.02;

    /** Threads that come this close to a perfect speed-up are not in each other's way. */
    private static final double SCALES = 0.85;

    /** What is left of the loop still has to count, and to compute what it stored. */
    private static final double LEAST_LEFT = 0.33;

    @Override
    public Optional<Experiment> wants(Evidence evidence) {
        return Optional.of(Experiment.ONE_THREAD)
                .filter(one -> suspect(evidence) && evidence.experiment(one).isEmpty());
    }

    @Override
    public Optional<Finding> examine(Evidence evidence) {
        if (!suspect(evidence) || scales(evidence)) {
            return Optional.empty();
        }
        boolean falsely = stores(evidence, Habits::falselySharedStores) >= stores(evidence, Habits::sharedStores);
        ToDoubleFunction<Habits> kind = falsely ? Habits::falselySharedStores : Habits::sharedStores;
        return evidence.hotspots()
                .worstSite(site -> kind.applyAsDouble(site.habitsOrPlain()))
                .map(site -> {
                    var figures = new HashMap<>(Map.of(
                            "stores",
                            kind.applyAsDouble(site.habitsOrPlain()),
                            "lineBytes",
                            (double) evidence.cacheBefore(Level.DRAM).lineBytes(),
                            "threads",
                            (double) evidence.threads(),
                            "seconds",
                            evidence.bestTime()));
                    evidence.experiment(Experiment.ONE_THREAD).ifPresent(alone -> figures.put("secondsAlone", alone));
                    // A value that moves into a local variable is neither loaded nor stored any more.
                    double others = evidence.sites().stream()
                                    .filter(other -> !Objects.equals(other.array(), site.array()))
                                    .mapToDouble(Site::accesses)
                                    .sum()
                            / evidence.accesses();
                    double bound = Math.max(
                            evidence.waits().boundWithout(evidence::unavoidableAt, Wait.SHARING),
                            Math.max(others, LEAST_LEFT) * evidence.scalarCoreSeconds());
                    return new Finding(
                            falsely ? "false-sharing" : "contention",
                            evidence.gain(bound),
                            site.line(),
                            null,
                            site.array(),
                            figures);
                });
    }

    static double seconds(Evidence evidence) {
        return scales(evidence) ? 0 : Math.min(evidence.time(), byCost(evidence));
    }

    private static boolean suspect(Evidence evidence) {
        return byCost(evidence) >= TIME_SHARE * evidence.time();
    }

    private static boolean scales(Evidence evidence) {
        return evidence.experiment(Experiment.ONE_THREAD).stream()
                .anyMatch(alone -> alone / evidence.bestTime() >= SCALES * evidence.parallelism());
    }

    private static double byCost(Evidence evidence) {
        double stores = stores(evidence, Habits::falselySharedStores) + stores(evidence, Habits::sharedStores);
        double each = evidence.costs().map(Costs::contendedStoreSeconds).orElse(2 * evidence.addLatencySeconds());
        double all = evidence.sites().stream()
                .filter(Site::store)
                .mapToDouble(Site::accesses)
                .sum();
        return Math.min(evidence.threads(), evidence.hardware().cores()) < 2 || stores < STORE_SHARE * all
                ? 0
                : stores * each / evidence.parallelism();
    }

    private static double stores(Evidence evidence, ToDoubleFunction<Habits> kind) {
        return evidence.sites().stream()
                .map(Site::habitsOrPlain)
                .mapToDouble(kind)
                .sum();
    }
}
