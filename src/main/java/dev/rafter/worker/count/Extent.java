package dev.rafter.worker.count;

import static dev.rafter.worker.count.trace.Tally.FRESH_BYTES;
import static dev.rafter.worker.count.trace.Tally.NEW_BYTES;
import static dev.rafter.worker.count.trace.Tally.NEW_WRITTEN;

import dev.rafter.worker.count.trace.Pool;
import dev.rafter.worker.count.trace.Tally;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;

/**
 * How much of one pool of data a whole run touches, going by a sample of the sites that range over it.
 *
 * @param liveShare the pool's when the sample ended. What another run allocates would make this run's look short-lived.
 */
record Extent(Pool pool, double liveShare, List<Integer> sites, Sample sample) {
    /** Borders go untouched even in an array that is used whole. */
    private static final double TOLERANCE = 0.05;

    /** Two forecasts that differ by this factor do not describe a steady advance. */
    private static final double UNSTEADY = 1.2;

    /** A pool with less than this share alive at one time is a stream of temporaries, which has no size. */
    private static final double LEAST_LIVE_SHARE = 0.5;

    static List<Extent> of(Rig rig, Sample sample) {
        Map<Pool, List<Integer>> sites = rig.siteNumbers()
                .filter(site -> !sample.staysInRegisters(site))
                .boxed()
                .collect(Collectors.groupingBy(
                        site -> rig.replay.pattern(site).pool(), LinkedHashMap::new, Collectors.toList()));
        return sites.entrySet().stream()
                .map(pool -> new Extent(pool.getKey(), pool.getKey().liveShare(), pool.getValue(), sample))
                .toList();
    }

    double sum(IntToDoubleFunction ofSite) {
        return sites.stream().mapToDouble(ofSite::applyAsDouble).sum();
    }

    double seen(Tally tally) {
        return sum(site -> sample.seen.get(site, tally));
    }

    boolean isRecycled() {
        return liveShare < LEAST_LIVE_SHARE;
    }

    /** The sample stays within a part of the pool. The run may do so too, or go on to another, as tiles do. */
    boolean isInDoubt() {
        double late = atLateRate(NEW_BYTES);
        return !isRecycled() && late < (1 - TOLERANCE) * most() && atMeanRate(NEW_BYTES) > UNSTEADY * late;
    }

    /** A spot check has shown that it goes on. */
    boolean roams() {
        return isInDoubt() && sites.stream().anyMatch(sample::spotChecksFoundNewData);
    }

    /** The sample is still meeting new data, so fast that the run must come back to it. */
    boolean isInFirstSweep() {
        return !isRecycled() && seen(NEW_BYTES) < (1 - TOLERANCE) * most() && atLateRate(NEW_BYTES) > UNSTEADY * most();
    }

    /** Of data that the run allocates and drops, only as much counts as is in use at one time. */
    double bytes() {
        return isRecycled()
                ? seen(NEW_BYTES) - (1 - liveShare) * seen(FRESH_BYTES)
                : Math.min(most(), forecast(NEW_BYTES));
    }

    double writtenBytes() {
        return Math.min(bytes(), forecast(NEW_WRITTEN));
    }

    /** The part of the pool's room in memory that the run ranges over. */
    double share() {
        return bytes() / most();
    }

    private double most() {
        return Math.max(seen(NEW_BYTES), (double) pool.payloadBytes());
    }

    private double forecast(Tally tally) {
        return roams() ? atMeanRate(tally) : atLateRate(tally);
    }

    private double atLateRate(Tally tally) {
        return seen(tally) + sum(site -> Math.max(0, sample.unseenAtLateRate(site, tally)));
    }

    private double atMeanRate(Tally tally) {
        return seen(tally) + sum(site -> Math.max(0, sample.unseenAtMeanRate(site, tally)));
    }
}
