package dev.rafter.advice;

import dev.rafter.model.Finding;
import dev.rafter.model.Level;
import dev.rafter.model.Loop;
import dev.rafter.model.Site;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Accesses miss the cache in an order that no prefetcher can follow, so the core waits for each. */
final class RandomAccess implements Rule {
    /** The cost is that of a loop that does nothing else. A longer one has fewer misses under way, and waits longer. */
    private static final double TIME_SHARE = 0.2;

    @Override
    public Optional<Finding> examine(Evidence evidence) {
        if (evidence.waits().waiting(Wait.SCATTERED) < TIME_SHARE * evidence.time() && !couldBeInDram(evidence)) {
            return Optional.empty();
        }
        return evidence.hotspots().worstSite(site -> seconds(evidence, site)).map(site -> {
            Level level = Collections.max(
                    evidence.outerLevels(), Comparator.comparingDouble(each -> seconds(evidence, site, each)));
            var figures = new HashMap<>(Map.of(
                    "accesses", site.accesses(),
                    "misses", served(evidence, site, level),
                    "usedShare", 1 - site.wastedAt(level) / site.bytesAt(level),
                    "lineBytes", (double) evidence.cacheBefore(level).lineBytes(),
                    "waitSeconds", evidence.waits().waiting(Wait.SCATTERED),
                    "seconds", evidence.time()));
            if (chased(evidence, site)) {
                figures.put("address", 1.0);
            }
            double bound = evidence.waits().boundWithout(each -> inOrder(evidence, each), Wait.SCATTERED);
            return new Finding(
                    "random-access",
                    evidence.gain(Math.max(bound, evidence.scalarCoreSeconds())),
                    site.line(),
                    level,
                    site.array(),
                    figures);
        });
    }

    static double seconds(Evidence evidence) {
        return evidence.sites().stream()
                .mapToDouble(site -> seconds(evidence, site))
                .sum();
    }

    /**
     * The last cache is shared with other programs, and scattered accesses also miss the TLB. So when nothing else
     * explains the time, its hits are allowed to have cost as much as misses.
     */
    private static boolean couldBeInDram(Evidence evidence) {
        Level last = evidence.cacheBefore(Level.DRAM).level();
        if (last == Level.L1) {
            return false;
        }
        double seconds = evidence.sites().stream()
                .filter(RandomAccess::irregular)
                .mapToDouble(site -> misses(evidence, site, last) * cost(evidence, site, Level.DRAM))
                .sum();
        return seconds / evidence.parallelism() >= 0.5 * evidence.time()
                && evidence.waits().boundWithout(evidence::bytesAt, Wait.SCATTERED) < 0.5 * evidence.time();
    }

    static boolean irregular(Site site) {
        return site.habitsOrPlain().irregularShare() >= 0.5 && !sweeps(site);
    }

    /**
     * One instruction in a helper method may take turns at many rows, and so seem to jump about. That each of them is walked in
     * order shows in the traffic: it moves no more than it asks for, and its lines are used whole.
     */
    private static boolean sweeps(Site site) {
        double moved = site.bytesAt(Level.L2);
        return moved > 0
                && moved <= (site.store() ? 2 : 1) * 1.1 * site.bytesAt(Level.L1)
                && site.wastedAt(Level.L2) <= 0.1 * moved;
    }

    private static double seconds(Evidence evidence, Site site) {
        return evidence.outerLevels().stream()
                .mapToDouble(level -> seconds(evidence, site, level))
                .sum();
    }

    private static double seconds(Evidence evidence, Site site, Level level) {
        return irregular(site)
                ? served(evidence, site, level) * cost(evidence, site, level) / evidence.parallelism()
                : 0;
    }

    private static double cost(Evidence evidence, Site site, Level level) {
        return evidence.costs()
                .map(costs -> (chased(evidence, site) ? costs.latencySeconds() : costs.gatherSeconds()).get(level))
                .orElse(evidence.cacheBefore(level).lineBytes() / evidence.bandwidth(level, 1));
    }

    /** The accesses that find their line at this level and no nearer. */
    private static double served(Evidence evidence, Site site, Level level) {
        double farther = evidence.outerLevels().stream()
                .filter(each -> each.isBeyond(level))
                .findFirst()
                .map(each -> misses(evidence, site, each))
                .orElse(0.0);
        return Math.max(0, misses(evidence, site, level) - farther);
    }

    /** Half of a store's traffic is write-backs, or all of it after a load of the same place. Nothing waits for those. */
    private static double misses(Evidence evidence, Site site, Level level) {
        boolean followsLoad = site.store()
                && evidence.sites().stream()
                        .anyMatch(load -> !load.store()
                                && load.line() == site.line()
                                && Objects.equals(load.array(), site.array()));
        double lines = site.bytesAt(level) / evidence.cacheBefore(level).lineBytes();
        return followsLoad ? 0 : Math.min(site.accesses(), site.store() ? lines / 2 : lines);
    }

    private static boolean chased(Evidence evidence, Site site) {
        return evidence.loops().stream()
                .anyMatch(loop -> loop.carried() == Loop.Carried.ADDRESS && loop.covers(site.line()));
    }

    /** In order, a site would move no more than it asks for. */
    private static double inOrder(Evidence evidence, Level level) {
        double saved = evidence.sites().stream()
                .filter(RandomAccess::irregular)
                .mapToDouble(site -> site.bytesAt(level))
                .sum();
        return level == Level.L1
                ? evidence.bytesAt(level)
                : Math.max(evidence.unavoidableAt(level), evidence.bytesAt(level) - saved);
    }
}
