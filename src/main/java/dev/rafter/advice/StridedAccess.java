package dev.rafter.advice;

import dev.rafter.model.Finding;
import dev.rafter.model.Level;
import dev.rafter.model.Site;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** Cache lines are fetched whole and used in part, because an access jumps through memory. */
final class StridedAccess implements Rule {
    /** Half of a level's traffic must go unused. Edges of rows and tiles waste less. */
    private static final double WASTED_SHARE = 0.45;

    /** And that level must weigh in the bound. Jumps cost more than their bytes, as they defeat the prefetcher. */
    private static final double LEVEL_WEIGHT = 0.25;

    @Override
    public Optional<Finding> examine(Evidence evidence) {
        return evidence.outerLevels().stream()
                .filter(level -> evidence.wastedAt(level) > WASTED_SHARE * evidence.bytesAt(level))
                .filter(level -> evidence.secondsAt(level)
                        >= LEVEL_WEIGHT * evidence.bound().seconds())
                .max(Comparator.comparingDouble(evidence::secondsAt))
                .flatMap(level -> evidence.worstSite(site -> site.wastedAt(level))
                        .flatMap(site -> finding(evidence, level, site)));
    }

    private static Optional<Finding> finding(Evidence evidence, Level level, Site site) {
        Long stride = site.strideBytes();
        if (stride == null || Math.abs(stride) <= site.accessBytes()) {
            return Optional.empty();
        }
        // Another loop order means another inner loop, so its chain and its lack of SIMD are no floor afterwards.
        double bound = evidence.boundWith(
                each -> Math.max(evidence.unavoidableAt(each), evidence.bytesAt(each) - evidence.wastedAt(each)));
        return Optional.of(new Finding(
                "strided-access",
                evidence.time() / bound,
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
