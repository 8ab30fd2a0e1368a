package dev.rafter.worker.count.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Cache;
import dev.rafter.model.Level;
import dev.rafter.model.Origin;
import java.util.List;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConflictsTest {
    private static final List<Cache> CACHES = List.of(
            new Cache(Level.L1, 32 << 10, 64, 8, 1, Origin.DECLARED),
            new Cache(Level.L2, 512 << 10, 64, 8, 1, Origin.DECLARED),
            new Cache(Level.L3, 8 << 20, 64, 16, 1, Origin.DECLARED));

    @Test
    void aColumnAtAPowerOfTwoIsAllConflictsWhereItWouldFit() {
        for (boolean store : List.of(false, true)) {
            Hierarchy model = walk(CACHES, 300 * 512, i -> i % 300 * 4096L + i / 300 * 8L, store);
            // Of the eight elements in a line, the first misses in any cache.
            assertThat(conflictShare(model, 0)).isBetween(0.85, 0.9);
            assertThat(conflictShare(model, 1)).isBetween(0.8, 0.95);
        }
    }

    @Test
    void aLongRunThatAlternatesColumnsWithStreamsIsSampledFairly() {
        // Each half of a period is 4,096 misses, just as long as a shift.
        Hierarchy model = walk(CACHES, 2_000_000, i -> i / 4096 % 2 == 0 ? i % 16 * 4096L : (1 << 20) + i * 64L, false);
        assertThat(conflictShare(model, 0)).isBetween(0.42, 0.58);
    }

    @Test
    void aColumnThatIsLongerThanTheCacheMissesForLackOfRoom() {
        Hierarchy model = walk(CACHES, 600 * 512, i -> i % 600 * 4096L + i / 600 * 8L, false);
        assertThat(conflictShare(model, 0)).isZero();
        assertThat(conflictShare(model, 1)).isBetween(0.8, 0.95);
    }

    @Test
    void sweepsNearCapacityShowNoConflicts() {
        for (int depth = 0; depth < CACHES.size(); depth++) {
            for (double fill : new double[] {0.9, 0.99, 1, 1.01, 1.05, 1.2}) {
                int lines = (int) (fill * (double) CACHES.get(depth).bytes() / 64);
                Hierarchy model = walk(CACHES, 3 * lines, i -> i % lines * 64L, true);
                assertThat(conflictShare(model, depth))
                        .as("%s at %s", fill, depth)
                        .isLessThan(0.01);
            }
        }
    }

    @Test
    void randomAccessShowsNoConflicts() {
        var random = new Random(1);
        for (int depth = 0; depth < 2; depth++) {
            long bytes = 2 * CACHES.get(depth).bytes();
            Hierarchy model = walk(CACHES, 200_000, _ -> random.nextLong(bytes / 8) * 8, true);
            assertThat(conflictShare(model, depth)).isLessThan(0.03);
        }
    }

    @Test
    void cachesOfAnySizeAndOrderCountAStream() {
        long[][] sizes = {
            {1 << 10, 1 << 10, 1 << 10},
            {3 << 20, 1536, 4L << 30},
            {5 << 9, 77 << 9, 12345L << 10},
            {1 << 16, 1 << 12, 3 << 10}
        };
        for (long[] bytes : sizes) {
            List<Cache> caches = IntStream.range(0, 3)
                    .mapToObj(depth -> new Cache(
                            CACHES.get(depth).level(),
                            bytes[depth],
                            64,
                            CACHES.get(depth).ways(),
                            1,
                            Origin.DECLARED))
                    .toList();
            int lines = 1 << 18;
            Hierarchy model = walk(caches, lines, i -> i * 64L, false);
            for (int depth = 0; depth < 3; depth++) {
                Geometry level = model.levels().get(depth);
                assertThat(level.bytes()).isEqualTo(bytes[depth]);
                assertThat(moved(model, depth) * level.bytesPerBookedLine() / 64 / lines)
                        .isBetween(0.99, 1.01);
                assertThat(conflictShare(model, depth)).isZero();
            }
        }
    }

    private static Hierarchy walk(List<Cache> caches, int accesses, IntToLongFunction address, boolean store) {
        var model = new Hierarchy(caches, 1);
        for (int i = 0; i < accesses; i++) {
            model.nearestTo(0).access(address.applyAsLong(i), 8, 0, store);
        }
        return model;
    }

    private static double conflictShare(Hierarchy model, int depth) {
        return (double) model.ledger().get(0, Ledger.conflicts(depth)) / moved(model, depth);
    }

    private static long moved(Hierarchy model, int depth) {
        return HierarchyTest.sum(model, 0, depth, Ledger.FETCHED) + HierarchyTest.sum(model, 0, depth, Ledger.DIRTIED);
    }
}
