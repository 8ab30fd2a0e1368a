package dev.rafter.worker.count;

import dev.rafter.api.Step;
import dev.rafter.model.Cache;
import dev.rafter.model.Counts;
import dev.rafter.model.Level;
import dev.rafter.model.Origin;
import dev.rafter.model.Site;
import dev.rafter.worker.own.Sources;
import dev.rafter.worker.subject.StepBlueprint;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Constructed machines, small enough for a test to outgrow. */
final class Machines {
    /** Private L1 and L2 for 16 cores, and a shared L3. Neither the ways of L1 nor the sets of L3 are a power of two. */
    static final List<Cache> THREE_LEVELS =
            List.of(cache(Level.L1, 12, 64, 12, 16), cache(Level.L2, 64, 64, 8, 16), cache(Level.L3, 480, 64, 16, 1));

    static final List<Cache> LONG_LINES_NO_L3 =
            List.of(cache(Level.L1, 16, 128, 8, 4), cache(Level.L2, 384, 128, 12, 1));

    /** Enough to model any test's run whole. The clock never ends a test's sample, so a busy machine cannot fail it. */
    static final Budget WHOLE = effort(1e12);

    private Machines() {}

    static Cache cache(Level level, long kibibytes, int lineBytes, int ways, int copies) {
        return new Cache(level, kibibytes << 10, lineBytes, ways, copies, Origin.DECLARED);
    }

    static Budget effort(double effort) {
        return new Budget(effort, effort, 1e4, 1e4);
    }

    static Counts count(
            Class<? extends Step> type, Map<String, String> params, int threads, List<Cache> caches, Budget budget) {
        return Counter.count(new StepBlueprint(type), params, threads, caches, () -> budget, _ -> {});
    }

    /** Counts a kernel of a user's own, given the members of its class {@code K}. */
    static Counts count(String members, int threads, Budget budget) {
        String source = "import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*;"
                + " import java.util.stream.*; import java.lang.foreign.*; import java.lang.invoke.*;"
                + " public class K implements Runnable { " + members + "}";
        return Counter.count(Sources.blueprint(source), Map.of(), threads, THREE_LEVELS, () -> budget, _ -> {});
    }

    /** The busiest load or store of the array or field of this name. */
    static Site site(Counts counts, String name, boolean store) {
        return counts.sites().stream()
                .filter(site -> name.equals(site.array()) && site.store() == store)
                .max(Comparator.comparingDouble(Site::accesses))
                .orElseThrow(() -> new AssertionError("No " + name + " in " + counts.sites()));
    }
}
