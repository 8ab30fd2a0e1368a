package dev.rafter.worker.count;

import dev.rafter.worker.count.cache.Geometry;
import dev.rafter.worker.count.cache.Ledger;
import dev.rafter.worker.count.trace.Pool;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Decides, for one level of cache, how many of the misses on lines that it had never held would also be misses in the
 * steady state of a whole run.
 *
 * <p>If all the data fits, none would. Otherwise each line misses once, unless its array stays cached. Scaling a sample up may predict more first
 * touches than an array has lines; the excess are later sweeps, which miss only if the cache cannot hold all that is
 * touched during one sweep.
 */
final class ColdMisses {
    /** With less of the run to come than so many windows, an array that is used up may simply be finished with. */
    private static final double LEAST_REPEATS = 2;

    /** Borders and headers go untouched, and a few lines are lost to conflicts, even in an array that is kept whole. */
    private static final double TOLERANCE = 0.05;

    /** What to multiply a site's scaled-up cold traffic by. */
    record Factors(double fetches, double writeBacks) {
        static final Factors NONE = new Factors(0, 0), ALL = new Factors(1, 1);
    }

    /** The first touches of one pool of data, in bytes, summed over the copies of the cache. */
    private static final class Touches {
        double seen;
        double unseen;
        double seenByAnyCopy;
        double dirtied;
        double fetchedAgain;
        boolean inUse;
        double poolBytes;

        /** Data that several copies read has its first touch in each of them. */
        double most() {
            return seenByAnyCopy == 0 ? seen : Math.max(seen, poolBytes * seen / seenByAnyCopy);
        }

        /** Seen whole, kept and used on through the run: the next run will find it where this one leaves it. */
        boolean staysCached() {
            return inUse && seen >= (1 - TOLERANCE) * most() && fetchedAgain <= TOLERANCE * seen;
        }

        /** @param time from 0 at the end of the sample to 1 at the end of the run */
        double distinctAt(double time) {
            return Math.min(most(), seen + time * unseen);
        }
    }

    private final Rig rig;
    private final Map<Pool, Touches> pools = new LinkedHashMap<>();
    private final double capacity;
    private final double unforeseen;
    private final boolean dataFits;

    /** @param dataBytes the data that the run is known to touch, beyond what the sample shows; or zero */
    ColdMisses(Rig rig, Sample sample, int depth, double dataBytes) {
        this.rig = rig;
        Geometry level = rig.caches().levels().get(depth);
        int nearestLineBytes = rig.caches().levels().getFirst().lineBytes();
        int fetched = Ledger.account(depth, true) + Ledger.FETCHED;
        int dirtied = Ledger.account(depth, true) + Ledger.DIRTIED;
        for (int site = 0; site < rig.sites(); site++) {
            Pool pool = rig.replay().pattern(site).pool();
            Touches touches = pools.computeIfAbsent(pool, _ -> new Touches());
            touches.poolBytes = pool.bytes();
            touches.seen += sample.seen(site, fetched) * level.bytesPerBookedLine();
            touches.unseen += sample.unseen(site, fetched) * level.bytesPerBookedLine();
            touches.dirtied += sample.total(site, dirtied) * level.bytesPerBookedLine();
            touches.fetchedAgain +=
                    sample.seen(site, Ledger.account(depth, false) + Ledger.FETCHED) * level.bytesPerBookedLine();
            touches.inUse |= sample.repeats() >= LEAST_REPEATS && sample.unseen(site, Ledger.ACCESSES) > 0;
            touches.seenByAnyCopy += sample.seen(site, Ledger.NEW_LINES) * nearestLineBytes;
        }
        capacity = (double) level.bytes() * level.copies();
        unforeseen = Math.max(0, dataBytes - distinctAt(1));
        dataFits = distinctAt(1) + unforeseen <= capacity;
    }

    /** The factors for a second run, in which only the arrays that it allocates are cold, and nothing is scaled. */
    Factors repeated() {
        return dataFits ? Factors.NONE : Factors.ALL;
    }

    Factors at(int site) {
        Touches touches = pools.get(rig.replay().pattern(site).pool());
        if (dataFits || touches == null || touches.seen == 0) {
            return repeated();
        }
        double fetches = fetchFactor(touches);
        // Lines turn dirty here only when a nearer cache lets go of them, so a window may catch those of an earlier
        // sweep. Each cold line is written back once at the most.
        double fetched = fetches * (touches.seen + touches.unseen);
        return new Factors(fetches, touches.dirtied == 0 ? 0 : Math.min(fetches, fetched / touches.dirtied));
    }

    private double fetchFactor(Touches touches) {
        double predicted = touches.seen + touches.unseen;
        boolean sweptAgain = predicted > touches.most();
        if (sweptAgain && distinctAt((touches.most() - touches.seen) / touches.unseen) > capacity) {
            return 1;
        }
        if (touches.staysCached()) {
            return 0;
        }
        if (sweptAgain) {
            return touches.most() / predicted;
        }
        // Declared data that the sample does not foresee lies in the arrays that it has not used up.
        double room = pools.values().stream()
                .mapToDouble(pool -> pool.most() - pool.distinctAt(1))
                .sum();
        return room == 0 ? 1 : 1 + (touches.most() - predicted) * Math.min(1, unforeseen / room) / predicted;
    }

    private double distinctAt(double time) {
        return pools.values().stream()
                .mapToDouble(pool -> pool.distinctAt(time))
                .sum();
    }
}
