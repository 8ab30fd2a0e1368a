package dev.rafter.advice;

import dev.rafter.model.Finding;
import dev.rafter.model.Level;
import dev.rafter.model.Site;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Cache lines are fetched whole and used in part, because an access jumps through memory. */
final class StridedAccess implements Rule {
    /** Half of a level's traffic must go unused. Edges of rows and tiles waste less. */
    private static final double WASTED_SHARE = 0.45;

    /** And that level must weigh in the bound. Jumps cost more than their bytes, as they defeat the prefetcher. */
    private static final double LEVEL_WEIGHT = 0.25;

    @Override
    public Optional<Finding> examine(Evidence evidence) {
        return evidence.outerLevels().stream()
                .filter(level -> wasteful(evidence, level))
                .max(Comparator.comparingDouble(evidence::secondsAt))
                .flatMap(level -> evidence.hotspots()
                        .worstSite(site -> site.wastedAt(level))
                        .filter(site -> !RandomAccess.irregular(site))
                        .flatMap(site -> finding(evidence, level, site)));
    }

    /** Lines that only conflicts push out before they are used up are another finding: the loop may be tiled already. */
    private static boolean wasteful(Evidence evidence, Level level) {
        ToDoubleFunction<Level> traffic = each -> evidence.bytesAt(each) - evidence.conflictsAt(each);
        double bytes = traffic.applyAsDouble(level);
        return evidence.wastedAt(level) - evidence.conflictsAt(level) > WASTED_SHARE * bytes
                && bytes / evidence.bandwidth(level, evidence.threads()) >= LEVEL_WEIGHT * evidence.boundWith(traffic);
    }

    /**
     * The traffic that is left once every line is used whole. The other accesses may miss only because the wasted lines
     * push theirs out, so nothing of their traffic is certain to stay.
     */
    private static double remaining(Evidence evidence, Level level) {
        if (evidence.wastedAt(level) <= WASTED_SHARE * evidence.bytesAt(level)) {
            return evidence.bytesAt(level) - evidence.wastedAt(level);
        }
        double used = evidence.sites().stream()
                .filter(site -> site.wastedAt(level) > WASTED_SHARE * site.bytesAt(level))
                .mapToDouble(site -> site.bytesAt(level) - site.wastedAt(level))
                .sum();
        return Math.max(evidence.unavoidableAt(level), used);
    }

    private static Optional<Finding> finding(Evidence evidence, Level level, Site site) {
        Long stride = site.strideBytes();
        if (stride == null || Math.abs(stride) <= site.accessBytes()) {
            return Optional.empty();
        }
        // Another loop order means another inner loop, so its chain and its lack of SIMD are no floor afterwards.
        double bound = evidence.waits().boundWithout(each -> remaining(evidence, each), Wait.CHAIN, Wait.SCALAR);
        return Optional.of(new Finding(
                "strided-access",
                evidence.gain(bound),
                site.line(),
                level,
                site.array(),
                Map.of(
                        "strideBytes",
                        (double) Math.abs(stride),
                        "lineBytes",
                        (double) evidence.cacheBefore(level).lineBytes(),
                        "usedShare",
                        1 - site.wastedAt(level) / site.bytesAt(level),
                        "bytes",
                        evidence.bytesAt(level),
                        "wastedBytes",
                        evidence.wastedAt(level))));
    }
}
