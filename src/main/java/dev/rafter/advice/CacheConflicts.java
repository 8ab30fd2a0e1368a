package dev.rafter.advice;

import dev.rafter.model.Cache;
import dev.rafter.model.Finding;
import dev.rafter.model.Level;
import dev.rafter.model.Site;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The cache has room for the lines in use, but their addresses crowd into a few of its sets. */
final class CacheConflicts implements Rule {
    /** Any set-associative cache loses a few lines this way. */
    private static final double CONFLICT_SHARE = 0.4;

    private static final double LEVEL_WEIGHT = 0.25;

    @Override
    public Optional<Finding> examine(Evidence evidence) {
        return evidence.outerLevels().stream()
                .filter(level -> evidence.conflictsAt(level) > CONFLICT_SHARE * evidence.bytesAt(level))
                .filter(level -> evidence.secondsAt(level) >= LEVEL_WEIGHT * evidence.boundWith(evidence::bytesAt))
                .max(Comparator.comparingDouble(evidence::secondsAt))
                .flatMap(level -> evidence.hotspots()
                        .worstSite(site -> site.conflictsAt(level))
                        .filter(site -> !RandomAccess.irregular(site))
                        .map(site -> finding(evidence, level, site)));
    }

    private static Finding finding(Evidence evidence, Level level, Site site) {
        Cache cache = evidence.cacheBefore(level);
        // What hits a nearer cache cannot miss a farther one.
        double bound = evidence.waits()
                .boundWithout(each -> each == Level.L1
                        ? evidence.bytesAt(each)
                        : Math.min(
                                evidence.bytesAt(each) - evidence.conflictsAt(each),
                                each.isBeyond(level)
                                        ? evidence.bytesAt(level) - evidence.conflictsAt(level)
                                        : Double.POSITIVE_INFINITY));
        var figures = new HashMap<>(Map.of(
                "bytes",
                evidence.bytesAt(level),
                "conflictBytes",
                evidence.conflictsAt(level),
                "ways",
                (double) cache.ways(),
                "lineBytes",
                (double) cache.lineBytes()));
        Long stride = site.strideBytes();
        if (stride != null && Math.abs(stride) > cache.lineBytes()) {
            figures.put("strideBytes", (double) Math.abs(stride));
        }
        return new Finding("cache-conflicts", evidence.gain(bound), site.line(), level, site.array(), figures);
    }
}
