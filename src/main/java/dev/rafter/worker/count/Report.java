package dev.rafter.worker.count;

import dev.rafter.model.Counts;
import dev.rafter.model.Level;
import dev.rafter.model.Loop;
import dev.rafter.model.Site;
import dev.rafter.worker.count.cache.Geometry;
import dev.rafter.worker.count.cache.Ledger;
import dev.rafter.worker.count.code.Catalogue;
import dev.rafter.worker.count.trace.Pattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Turns a sample into the counts of one whole run.
 *
 * @param suppliers for each cache, the level that it fetches from
 * @param coldFactors for each cache, what becomes of each site's cold misses
 */
record Report(Rig rig, Sample sample, List<Level> suppliers, List<IntFunction<ColdMisses.Factors>> coldFactors) {
    Counts counts() {
        rig.caches().bookResidents();
        var sites = new ArrayList<Site>();
        double seen = 0;
        double total = 0;
        for (int site = 0; site < rig.sites(); site++) {
            if (sample.seen(site, Ledger.ACCESSES) > 0) {
                sites.add(site(site));
                seen += sample.seen(site, Ledger.ACCESSES);
                total += sample.total(site, Ledger.ACCESSES);
            }
        }
        sites.sort(Comparator.comparingInt(Site::line));
        boolean stoppedWithoutAccesses = seen == total && sample.repeats() > 0;
        return new Counts(stoppedWithoutAccesses ? sample.end().done() : total == 0 ? 1 : seen / total, sites, loops());
    }

    private Site site(int site) {
        var bytes = new EnumMap<Level, Double>(Level.class);
        var used = new EnumMap<Level, Double>(Level.class);
        bytes.put(Level.L1, sample.total(site, Ledger.BYTES));
        for (int depth = 0; depth < suppliers.size(); depth++) {
            double lineBytes = rig.caches().levels().get(depth).bytesPerBookedLine();
            double warm = lineBytes * lines(site, depth, false, ColdMisses.Factors.ALL);
            double cold = lineBytes * coldLines(site, depth);
            bytes.put(suppliers.get(depth), warm + cold);
            used.put(suppliers.get(depth), warm * usedShare(site, depth, false) + cold * usedShare(site, depth, true));
        }
        Catalogue.Access access = rig.catalogue().sites().get(site);
        Pattern pattern = rig.replay().pattern(site);
        return new Site(
                access.line(),
                access.array(),
                access.store(),
                access.vector(),
                pattern.widestBytes(),
                sample.total(site, Ledger.ACCESSES),
                sample.seen(site, Ledger.ACCESSES) > 1 ? pattern.strideBytes() : null,
                bytes,
                used);
    }

    /** A site's share of data that the sample did not reach cannot be more than a line for each of its accesses. */
    private double coldLines(int site, int depth) {
        ColdMisses.Factors factors = coldFactors.get(depth).apply(site);
        double predicted = lines(site, depth, true, ColdMisses.Factors.ALL);
        return Math.min(lines(site, depth, true, factors), Math.max(predicted, sample.total(site, Ledger.ACCESSES)));
    }

    private double lines(int site, int depth, boolean cold, ColdMisses.Factors factors) {
        int account = Ledger.account(depth, cold);
        return factors.fetches() * sample.total(site, account + Ledger.FETCHED)
                + factors.writeBacks() * sample.total(site, account + Ledger.DIRTIED);
    }

    /** Lines that are still cached may yet be used further, so they count only when too few have left. */
    private double usedShare(int site, int depth, boolean cold) {
        int account = Ledger.account(depth, cold);
        double moved = sample.seen(site, account + Ledger.FETCHED) + sample.seen(site, account + Ledger.DIRTIED);
        Ledger ledger = sample.seen(site, account + Ledger.LEFT) > moved / 2
                ? sample.end().ledger()
                : rig.caches().ledger();
        Geometry level = rig.caches().levels().get(depth);
        double left = (double) ledger.get(site, account + Ledger.LEFT) * level.lineBytes();
        long touched =
                ledger.get(site, account + Ledger.TOUCHED) << rig.caches().grainShift();
        return left == 0 ? 1 : Math.min(1, touched / left);
    }

    private List<Loop> loops() {
        var loops = new ArrayList<Loop>();
        for (int number = 0; number < rig.catalogue().loops().size(); number++) {
            Catalogue.InnerLoop loop = rig.catalogue().loops().get(number);
            double entries = sample.loopTotal(2 * number);
            double iterations = sample.loopTotal(2 * number + 1) - (loop.testsFirst() ? entries : 0);
            if (iterations > 0) {
                loops.add(new Loop(
                        loop.line(), iterations, entries, loop.chains(), loop.chainOperations(), loop.vector()));
            }
        }
        loops.sort(Comparator.comparingInt(Loop::line));
        return loops;
    }
}
