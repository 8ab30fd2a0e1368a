package dev.rafter.worker.count;

import dev.rafter.worker.count.cache.Ledger;

/**
 * The counts at one moment of a run.
 *
 * @param done the share of the declared work that has been done
 */
record Reading(double effort, double done, Ledger ledger, Loops loops) {
    /** For each loop, its entries and the passes through its head. */
    interface Loops {
        long count(int counter);
    }
}
