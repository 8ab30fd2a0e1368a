package dev.rafter.model;

import java.util.Map;

/**
 * How the accesses of one {@link Site} meet the caches, beyond the bytes that they move.
 *
 * @param irregularShare the accesses whose line is not the one before, its neighbour, or a repeat of the last jump
 * @param conflictBytes by level, the part of the site's bytes that would have hit, had the cache before that level been
 *     fully associative
 * @param falselySharedStores stores to a line that another thread is also writing, in other bytes
 * @param sharedStores stores to bytes that another thread is also writing
 */
public record Habits(
        double irregularShare, Map<Level, Double> conflictBytes, double falselySharedStores, double sharedStores) {
    public static final Habits PLAIN = new Habits(0, Map.of(), 0, 0);

    public Habits {
        conflictBytes = Frozen.sorted(conflictBytes);
    }
}
