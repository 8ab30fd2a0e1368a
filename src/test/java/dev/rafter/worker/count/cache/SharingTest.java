package dev.rafter.worker.count.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Cache;
import dev.rafter.model.Level;
import dev.rafter.model.Origin;
import java.util.List;
import java.util.Random;
import java.util.function.LongBinaryOperator;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SharingTest {
    private static final int LOAD = 0, STORE = 1, STEPS = 1 << 14;

    private final Hierarchy model = machine();

    @Property(seed = "1", tries = 25)
    void countersSideBySideAreFalselySharedWhateverTheTurns(
            @ForAll @IntRange(min = 2, max = 4) int cores, @ForAll @IntRange(max = 11) int turnShift) {
        Hierarchy fresh = machine();
        fresh.nearestTo(0).access(0, 64, 2, true);
        update(fresh, cores, 1 << turnShift, (core, _) -> 8 * core);
        assertThat(share(fresh, Ledger.FALSELY_SHARED, cores)).isBetween(0.85, 1.001);
        assertThat(share(fresh, Ledger.FALSELY_SHARED, cores) + share(fresh, Ledger.TRULY_SHARED, cores))
                .isBetween(0.93, 1.001);
    }

    @Example
    void paddedCountersAreNotShared() {
        update(model, 4, 64, (core, _) -> 64 * core);
        assertThat(share(model, Ledger.FALSELY_SHARED, 4) + share(model, Ledger.TRULY_SHARED, 4))
                .isZero();
    }

    @Example
    void oneHistogramForAllIsTrulyShared() {
        var random = new Random(1);
        update(model, 2, 64, (_, _) -> 8L * random.nextInt(128));
        assertThat(share(model, Ledger.TRULY_SHARED, 2)).isGreaterThan(0.8);
        assertThat(share(model, Ledger.FALSELY_SHARED, 2)).isLessThan(0.05);
    }

    @Example
    void elementsDealtInTurnAreFalselyShared() {
        update(model, 2, 64, (core, step) -> 8 * (2 * step + core));
        assertThat(share(model, Ledger.FALSELY_SHARED, 2)).isGreaterThan(0.95);
    }

    @Example
    void theEdgeBetweenTwoHalvesIsNegligible() {
        update(model, 2, 64, (core, step) -> 8 * (1003 * core + step % 1003));
        assertThat(share(model, Ledger.FALSELY_SHARED, 2)).isLessThan(0.01);
        assertThat(share(model, Ledger.TRULY_SHARED, 2)).isZero();
    }

    @Example
    void anArrayThatIsHandedOnIsNotShared() {
        update(model, 2, STEPS / 2, (_, step) -> 8 * (step % (STEPS / 2)));
        assertThat(share(model, Ledger.FALSELY_SHARED, 2) + share(model, Ledger.TRULY_SHARED, 2))
                .isZero();
    }

    @Example
    void threadsThatRunOneAfterAnotherHardlyShareTheirCounters() {
        update(model, 4, STEPS, (core, _) -> 8 * core);
        assertThat(share(model, Ledger.FALSELY_SHARED, 4)).isLessThan(0.01);
    }

    @Example
    void aStoreTakesTheLineFromOtherCoresButNotFromTheCacheThatTheyShare() {
        for (int round = 0; round < 10; round++) {
            model.nearestTo(0).access(0, 8, STORE, true);
            model.nearestTo(1).access(8, 8, LOAD, false);
            model.nearestTo(1).access(8, 8, LOAD, false);
        }
        for (int depth = 0; depth < 2; depth++) {
            assertThat(HierarchyTest.sum(model, LOAD, depth, Ledger.FETCHED)).isEqualTo(10);
            assertThat(HierarchyTest.sum(model, STORE, depth, Ledger.FETCHED)).isEqualTo(1);
            assertThat(HierarchyTest.sum(model, STORE, depth, Ledger.DIRTIED)).isEqualTo(10);
            assertThat(model.ledger().get(LOAD, Ledger.conflicts(depth))).isZero();
            assertThat(model.ledger().get(STORE, Ledger.conflicts(depth))).isZero();
        }
        assertThat(HierarchyTest.sum(model, LOAD, 2, Ledger.FETCHED)).isZero();
        assertThat(HierarchyTest.sum(model, STORE, 2, Ledger.DIRTIED)).isEqualTo(1);
    }

    private static Hierarchy machine() {
        return new Hierarchy(
                List.of(
                        new Cache(Level.L1, 32 << 10, 64, 8, 4, Origin.DECLARED),
                        new Cache(Level.L2, 64 << 10, 64, 8, 4, Origin.DECLARED),
                        new Cache(Level.L3, 1 << 20, 64, 16, 1, Origin.DECLARED)),
                4);
    }

    /** Each core loads and stores at the address of each of its steps, so many steps at a turn. */
    private static void update(Hierarchy model, int cores, int turn, LongBinaryOperator addresses) {
        for (int from = 0; from < STEPS; from += turn) {
            for (int core = 0; core < cores; core++) {
                for (int step = from; step < from + turn; step++) {
                    long address = addresses.applyAsLong(core, step);
                    model.nearestTo(core).access(address, 8, LOAD, false);
                    model.nearestTo(core).access(address, 8, STORE, true);
                }
            }
        }
    }

    private static double share(Hierarchy model, int column, int cores) {
        return (double) model.ledger().get(STORE, column) / (cores * STEPS);
    }
}
