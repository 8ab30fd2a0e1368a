package dev.rafter.worker.count;

import dev.rafter.worker.count.cache.Geometry;
import dev.rafter.worker.count.cache.Ledger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides, for one level of cache, how many of the misses on lines that it had never held would also be misses in the
 * steady state of a whole run.
 *
 * <p>If all the data fits, none would: the last run, or the set-up, has left it there. Otherwise each line misses once,
 * unless its array stays cached. Scaling a sample up may predict more first touches than an array has lines; the excess
 * are later sweeps, which miss only if the cache cannot hold all that is touched during one sweep.
 */
final class ColdMisses {
    /** With less of the run to come than so many samples, an array that is used up may simply be finished with. */
    private static final double LEAST_REPEATS = 1.5;

    /** Borders and headers go untouched, and a few lines are lost to conflicts, even in an array that is kept whole. */
    private static final double TOLERANCE = 0.05;

    /** What to multiply a site's scaled-up cold traffic by. */
    record Factors(double fetches, double writeBacks) {
        static final Factors NONE = new Factors(0, 0), ALL = new Factors(1, 1);
    }

    /**
     * The first touches of one pool of data, in bytes, summed over the copies of the cache.
     *
     * @param early those of the long stretches. Spot checks look far ahead, so theirs come later.
     * @param most those that the pool has room for. Data that several copies read has a first touch in each.
     * @param least those that are known to come, although the sample does not foresee them
     */
    private record Touches(
            double early,
            double seen,
            double unseen,
            double most,
            double least,
            double writtenShare,
            double dirtied,
            double fetchedAgain,
            boolean inUse) {
        /** Seen whole, kept and used on through the run: the next run will find it where this one leaves it. */
        boolean staysCached() {
            return inUse && seen >= (1 - TOLERANCE) * most && fetchedAgain <= TOLERANCE * seen;
        }

        /** @param time from 0 at the end of the sample to 1 at the end of the run */
        double distinctAt(double time) {
            return Math.min(most, early + time * (Math.max(seen + unseen, least) - early));
        }
    }

    private final List<Touches> pools = new ArrayList<>();
    private final Map<Integer, Touches> sites = new HashMap<>();
    private final double capacity;
    private final boolean dataFits;

    ColdMisses(Rig rig, List<Extent> extents, int depth) {
        Geometry level = rig.caches.levels().get(depth);
        for (Extent extent : extents) {
            pools.add(touches(
                    extent,
                    depth,
                    level.bytesPerBookedLine(),
                    rig.caches.levels().getFirst().lineBytes()));
            extent.sites().forEach(site -> sites.put(site, pools.getLast()));
        }
        capacity = rig.capacity(level);
        dataFits = distinctAt(1) <= capacity;
    }

    private static Touches touches(Extent extent, int depth, double lineBytes, int nearestLineBytes) {
        Sample sample = extent.sample();
        int cold = Ledger.account(depth, true);
        double seen = lineBytes * extent.sum(site -> sample.seen.get(site, cold + Ledger.FETCHED));
        double byAnyCopy = nearestLineBytes * extent.sum(site -> sample.seen.get(site, Ledger.NEW_LINES));
        double most = extent.isRecycled()
                ? Double.POSITIVE_INFINITY
                : Math.max(seen, byAnyCopy == 0 ? 0 : extent.pool().bytes() * seen / byAnyCopy);
        return new Touches(
                lineBytes * extent.sum(site -> sample.main.get(site, cold + Ledger.FETCHED)),
                seen,
                lineBytes * extent.sum(site -> sample.unseen(site, cold + Ledger.FETCHED)),
                most,
                extent.roams() ? most * extent.share() : 0,
                extent.writtenBytes() / extent.bytes(),
                lineBytes * extent.sum(site -> sample.total(site, cold + Ledger.DIRTIED)),
                lineBytes * extent.sum(site -> sample.main.get(site, Ledger.account(depth, false) + Ledger.FETCHED)),
                extent.sites().stream().anyMatch(site -> sample.repeats(site) >= LEAST_REPEATS));
    }

    /** The factors for a second run, in which only what has been allocated afresh is cold. */
    Factors repeated() {
        return dataFits ? Factors.NONE : Factors.ALL;
    }

    Factors at(int site) {
        Touches touches = sites.get(site);
        if (dataFits || touches == null || touches.seen == 0) {
            return repeated();
        }
        double fetches = fetchFactor(touches);
        // Lines turn dirty here only when a nearer cache lets go of them, so a window may catch those of an earlier
        // sweep. Each cold line is written back once at the most.
        double fetched = fetches * (touches.seen + touches.unseen);
        if (touches.dirtied == 0) {
            return new Factors(fetches, 0);
        }
        double writeBacks = fetched / touches.dirtied;
        return new Factors(
                fetches, touches.least > 0 ? touches.writtenShare * writeBacks : Math.min(fetches, writeBacks));
    }

    private double fetchFactor(Touches touches) {
        double predicted = touches.seen + touches.unseen;
        boolean sweptAgain = predicted > touches.most;
        if (sweptAgain && distinctAt((touches.most - touches.early) / (predicted - touches.early)) > capacity) {
            return 1;
        }
        if (touches.staysCached()) {
            return 0;
        }
        return sweptAgain ? touches.most / predicted : Math.max(1, touches.least / predicted);
    }

    private double distinctAt(double time) {
        return pools.stream().mapToDouble(pool -> pool.distinctAt(time)).sum();
    }
}
