package dev.rafter.worker.count;

import dev.rafter.worker.count.cache.Ledger;

/**
 * What was seen of a run, and how to scale it up: the part before {@code mark}, with its set-up and its empty caches,
 * counts once, and the rest of the run is taken to go on as the part after it did.
 *
 * @param repeats how many times that later part would fit in the rest of the run; zero if the run was seen to its end
 */
record Sample(Reading mark, Reading end, double repeats) {
    static Sample whole(Reading end) {
        return new Sample(end, end, 0);
    }

    static Sample stoppedAt(Reading mark, Reading end) {
        return new Sample(mark, end, (1 - end.done()) / (end.done() - mark.done()));
    }

    /** What went through the model. */
    double seen(int site, int column) {
        return end.ledger().get(site, column);
    }

    /** What would have been added by the accesses that were skimmed, and by those that never ran. */
    double unseen(int site, int column) {
        double skimmed = seen(site, Ledger.SKIMMED) / Math.max(1, seen(site, Ledger.ACCESSES));
        return seen(site, column) * skimmed
                + repeats * (seen(site, column) - mark.ledger().get(site, column));
    }

    double total(int site, int column) {
        return seen(site, column) + unseen(site, column);
    }

    double loopTotal(int counter) {
        long seen = end.loopCounters().applyAsLong(counter);
        return seen + repeats * (seen - mark.loopCounters().applyAsLong(counter));
    }
}
