package dev.rafter.model;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;

/**
 * A lower ceiling, for traffic that hardly writes. A memory roof is the best of several mixes, and between caches the
 * best is often one that reads and writes at once, over separate paths. Reads alone cannot get there.
 */
public record ReadCeiling(Level level, double bytes, double perSecond) {
    /** With this share of its bytes from loads, the writes of a run add nothing that would show. */
    private static final double READ_SHARE = 0.9;

    /** A ceiling this near the bound says nothing new. */
    private static final double DISTINCT = 1.15;

    /** Empty unless the run has been counted, and nearly all of its traffic at this level is caused by loads. */
    public static Optional<ReadCeiling> of(Machine machine, Run run, Level level, int threads) {
        Counts counts = run.counts();
        double bytes = run.bytes().levels().getOrDefault(level, 0.0);
        if (counts == null || bytes == 0) {
            return Optional.empty();
        }
        double loaded = counts.sites().stream()
                .filter(site -> !site.store())
                .mapToDouble(site -> site.bytesAt(level))
                .sum();
        return machine.slope(level, threads).filter(_ -> loaded >= READ_SHARE * bytes).stream()
                .flatMapToDouble(roof -> roof.readsPerSecond().stream())
                .mapToObj(perSecond -> new ReadCeiling(level, bytes, perSecond))
                .findFirst();
    }

    /** The read ceiling that needs clearly more time than the bound does, and no more than the run took. */
    public static Optional<ReadCeiling> binding(Machine machine, Run run, Bound bound) {
        return Arrays.stream(Level.values())
                .flatMap(level -> of(machine, run, level, run.threadCount()).stream())
                .filter(ceiling -> ceiling.seconds() > DISTINCT * bound.seconds()
                        && ceiling.seconds() <= run.time() * Bound.TOLERANCE)
                .max(Comparator.comparingDouble(ReadCeiling::seconds));
    }

    public double seconds() {
        return bytes / perSecond;
    }
}
