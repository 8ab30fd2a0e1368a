package dev.rafter.worker.count;

import dev.rafter.worker.count.trace.Tally;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.stream.Collectors;

/** What each site is still owed by a sample, which should have its share of every significant one. */
final class Quotas {
    /** A site is significant if it makes this share of all accesses, or could touch this share of all data. */
    private static final double ACCESS_SHARE = 0.002, DATA_SHARE = 0.05;

    /** A site that has had this much of its share is not waited for. */
    private static final double ENOUGH = 0.4;

    private final Rig rig;
    private final Reading seen;
    private final double[] planned;

    Quotas(Rig rig, Reading seen) {
        this.rig = rig;
        this.seen = seen;
        planned = rig.siteNumbers().mapToDouble(site -> rig.planned(site, seen)).toArray();
    }

    /** The accesses of a whole run. */
    double total() {
        return Arrays.stream(planned).sum();
    }

    double passed() {
        return rig.siteNumbers().mapToDouble(seen::passed).sum();
    }

    /** The significant sites that are behind, in a sample of this share of the run. */
    BitSet wanted(double share) {
        double data = rig.siteNumbers()
                .mapToDouble(site -> seen.get(site, Tally.NEW_BYTES))
                .sum();
        double least = Math.min(ACCESS_SHARE * total(), Math.max(Short.MAX_VALUE, DATA_SHARE * data / Long.BYTES));
        var wanted = new BitSet();
        for (int site = 0; site < planned.length; site++) {
            boolean unmeasured = rig.sites.get(site).burst() && seen.get(site, Tally.BURSTS) == 0;
            boolean behind = planned[site] >= least && seen.passed(site) < ENOUGH * Math.min(1, share) * planned[site];
            wanted.set(site, unmeasured || behind);
        }
        return wanted;
    }

    /**
     * While skimming, the busiest site of each source line keeps count for the whole line.
     *
     * @return for each such site, the accesses that one of its own stands for; 0 for the others
     */
    long[] paces() {
        long[] paces = new long[planned.length];
        rig.siteNumbers()
                .filter(site -> planned[site] > 0)
                .boxed()
                .collect(Collectors.groupingBy(site ->
                        rig.sites.get(site).method() + rig.sites.get(site).line()))
                .values()
                .forEach(line -> {
                    int busiest = Collections.max(line, Comparator.comparingDouble(site -> planned[site]));
                    paces[busiest] = Math.round(
                            line.stream().mapToDouble(site -> planned[site]).sum() / planned[busiest]);
                });
        return paces;
    }
}
