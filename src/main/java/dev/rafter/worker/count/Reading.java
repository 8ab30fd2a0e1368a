package dev.rafter.worker.count;

import dev.rafter.worker.count.cache.Ledger;
import java.util.function.IntToLongFunction;

/**
 * The counts at one moment of a run.
 *
 * @param done the share of the declared work that has been done
 */
record Reading(double effort, double done, Ledger ledger, IntToLongFunction loopCounters) {}
