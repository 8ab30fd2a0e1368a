package dev.rafter.worker.count;

import dev.rafter.worker.count.cache.Ledger;
import dev.rafter.worker.count.trace.Tally;
import java.util.List;

/** Each site's counts at one moment of a run, or over some parts of it. */
@FunctionalInterface
interface Reading {
    Reading NOTHING = (_, _) -> 0;

    /** The column is one of the {@link Ledger}'s, or from {@link #column}. */
    double get(int site, int column);

    static int column(Tally tally) {
        return ~tally.index();
    }

    static Reading of(Ledger ledger, List<long[]> tallies) {
        return (site, column) -> column < 0 ? tallies.get(site)[~column] : ledger.get(site, column);
    }

    default double get(int site, Tally tally) {
        return get(site, column(tally));
    }

    /** The site's accesses, whether or not they reached memory. */
    default double passed(int site) {
        return get(site, Ledger.ACCESSES) + get(site, Tally.DROPPED);
    }

    default Reading plus(Reading other) {
        return (site, column) -> get(site, column) + other.get(site, column);
    }

    default Reading times(double factor) {
        return (site, column) -> factor * get(site, column);
    }

    default Reading minus(Reading other) {
        return (site, column) -> get(site, column) - other.get(site, column);
    }
}
