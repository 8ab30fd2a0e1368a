package dev.rafter.advice;

import dev.rafter.model.Finding;
import dev.rafter.model.Level;
import dev.rafter.model.Site;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** The same data comes from a far level again and again, because it is evicted between its uses. */
final class LowReuse implements Rule {
    /** How many times the compulsory bytes must be moved, and used, before it is worth reordering the work. */
    private static final double REFETCHED = 1.5;

    /** The share of the run's time that the level must account for. */
    static final double TIME_SHARE = 0.3;

    @Override
    public Optional<Finding> examine(Evidence evidence) {
        Level binding = evidence.bindingLevel(evidence.threads());
        if (binding == null) {
            return Optional.empty();
        }
        return evidence.outerLevels().stream()
                // Repeats at one level cost nothing while a farther one, which they do not reach, takes longer.
                .filter(level -> !binding.isBeyond(level))
                .filter(level -> used(evidence, level) >= REFETCHED * evidence.compulsoryBytes())
                .filter(level -> used(evidence, level) >= 0.5 * evidence.bytesAt(level))
                .filter(level -> evidence.secondsAt(level) >= TIME_SHARE * evidence.time())
                .max(Comparator.comparingDouble(evidence::secondsAt))
                .flatMap(level -> evidence.hotspots()
                        .worstSite(site -> site.bytesAt(level))
                        .map(site -> finding(evidence, level, site)));
    }

    private static Finding finding(Evidence evidence, Level level, Site site) {
        double bound = evidence.waits()
                .boundWithout(each -> level.isBeyond(each) ? evidence.bytesAt(each) : evidence.unavoidableAt(each));
        return new Finding(
                "low-reuse",
                evidence.gain(bound),
                site.line(),
                level,
                site.array(),
                Map.of(
                        "bytes", evidence.bytesAt(level),
                        "siteBytes", site.bytesAt(level),
                        "dataBytes", evidence.dataBytes(),
                        "cacheBytes", (double) evidence.cacheBefore(level).bytes()));
    }

    private static double used(Evidence evidence, Level level) {
        return evidence.bytesAt(level) - Math.max(evidence.wastedAt(level), evidence.conflictsAt(level));
    }
}
