package dev.rafter.worker.count;

import dev.rafter.worker.count.cache.Ledger;
import dev.rafter.worker.count.trace.Tally;
import java.util.ArrayList;
import java.util.List;

/**
 * What was seen of a run, and how to scale it up. Each site is scaled by itself, to the executions that the census
 * found. Its first accesses, which met empty caches, count once, and the unseen ones are taken to be like the later
 * ones, or like those of the spot checks if these show that the run changes as it goes on.
 */
final class Sample {
    /** The share of a site's accesses that only warm the model. */
    private static final double WARM_UP_SHARE = 0.25;

    /** Spot checks overrule the longer sample if their rate of misses in the nearest cache differs by this share. */
    private static final double DRIFT = 0.15;

    /** A difference of fewer misses than this is noise. */
    private static final double LEAST_DRIFT_MISSES = 50;

    private static final double STRAY_SHARE = 0.001;

    final Reading seen;
    final boolean whole;

    /** What was seen in the long stretches, without the spot checks. */
    final Reading main;

    private final int cores;

    private final double[] remaining;
    private final List<Reading> windows = new ArrayList<>();
    private final List<Reading> typical = new ArrayList<>();

    /**
     * @param seen all that went through the model
     * @param history the same without the spot checks, at moments up to the end
     * @param spots the spot checks, without their warming up, and each with the same weight
     */
    Sample(Rig rig, boolean whole, Reading seen, List<Reading> history, Reading spots) {
        this.seen = seen;
        this.whole = whole;
        cores = rig.cores;
        main = history.getLast();
        remaining = rig.siteNumbers()
                .mapToDouble(site -> rig.planned(site, seen) - seen.passed(site))
                .toArray();
        for (int site = 0; site < remaining.length; site++) {
            Reading mark = Reading.NOTHING;
            for (Reading earlier : history) {
                mark = earlier.passed(site) <= WARM_UP_SHARE * main.passed(site) ? earlier : mark;
            }
            // A kernel that draws random numbers may do less than it did in the census, or more.
            Reading window = main.passed(site) == 0 || remaining[site] < 0 ? seen : main.minus(mark);
            windows.add(window);
            typical.add(remaining[site] > 0 && drifts(site, window, spots) ? spots : window);
        }
    }

    static Sample whole(Rig rig, Reading seen) {
        return new Sample(rig, true, seen, List.of(seen), Reading.NOTHING);
    }

    private static boolean drifts(int site, Reading window, Reading spots) {
        double expected = misses(site, window) * spots.passed(site) / Math.max(1, window.passed(site));
        double found = misses(site, spots);
        return Math.abs(found - expected) > Math.max(LEAST_DRIFT_MISSES, DRIFT * Math.max(found, expected));
    }

    private static double misses(int site, Reading reading) {
        return reading.get(site, Ledger.account(0, false) + Ledger.FETCHED)
                + reading.get(site, Ledger.account(0, true) + Ledger.FETCHED);
    }

    /**
     * Whether a site's accesses were all but never to memory. Each thread reads a field once before it keeps it in a
     * register, and a temporary that was born while skimming passes for an old object.
     */
    boolean staysInRegisters(int site) {
        double accesses = seen.get(site, Ledger.ACCESSES);
        double dropped = seen.get(site, Tally.DROPPED);
        return accesses <= STRAY_SHARE * dropped || (accesses <= cores && accesses < dropped);
    }

    boolean drifts() {
        return !windows.equals(typical);
    }

    /** How many times what was seen of a site would fit in the rest of the run. */
    double repeats(int site) {
        return whole ? 0 : remaining[site] / Math.max(1, seen.passed(site));
    }

    /** What would have been added by the accesses that were not seen. */
    double unseen(int site, int column) {
        return scaled(typical.get(site), site, column);
    }

    double total(int site, int column) {
        return seen.get(site, column) + unseen(site, column);
    }

    /** The first touches still to come, at the rate of the sample's later part. */
    double unseenAtLateRate(int site, Tally firstTouches) {
        return whole ? 0 : scaled(windows.get(site), site, Reading.column(firstTouches));
    }

    /** The same at the rate of the whole sample. */
    double unseenAtMeanRate(int site, Tally firstTouches) {
        return whole ? 0 : scaled(seen, site, Reading.column(firstTouches));
    }

    boolean spotChecksFoundNewData(int site) {
        return seen.get(site, Tally.NEW_BYTES) > main.get(site, Tally.NEW_BYTES);
    }

    private double scaled(Reading basis, int site, int column) {
        double passed = basis.passed(site);
        return passed == 0 ? 0 : remaining[site] * basis.get(site, column) / passed;
    }
}
