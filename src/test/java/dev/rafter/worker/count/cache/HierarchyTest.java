package dev.rafter.worker.count.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Cache;
import dev.rafter.model.Level;
import dev.rafter.model.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class HierarchyTest {
    private static final int LOAD = 0, STORE = 1;

    @Property(seed = "1", tries = 60)
    void agreesWithAPlainSimulator(@ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int levels) {
        var random = new Random(seed);
        var caches = new ArrayList<Cache>();
        int lineBytes = 32;
        for (int depth = 0; depth < levels; depth++) {
            lineBytes <<= random.nextInt(3) / 2;
            int ways = 1 + random.nextInt(random.nextBoolean() ? 12 : 40);
            long bytes = (1L + random.nextInt(6 << depth)) * ways * lineBytes;
            caches.add(new Cache(
                    List.of(Level.L1, Level.L2, Level.L3).get(depth), bytes, lineBytes, ways, 1, Origin.DECLARED));
        }
        var model = new Hierarchy(caches, 1);
        var reference = new ArrayList<ReferenceCache>();
        for (Geometry level : model.levels().reversed()) {
            reference.addFirst(new ReferenceCache(level, reference.isEmpty() ? null : reference.getFirst()));
        }

        int grain = 1 << model.grainShift();
        long address = 0;
        for (int i = 0; i < 1500; i++) {
            address = random.nextBoolean() ? address + 8 : (long) grain * random.nextInt(2 << random.nextInt(15));
            int bytes = 4 << random.nextInt(5);
            boolean store = random.nextInt(3) == 0;
            model.nearestTo(0).access(address, bytes, store ? STORE : LOAD, store);
            for (int offset = 0; offset < bytes; offset++) {
                reference.getFirst().accessByte(address + offset, store);
            }
        }

        for (int depth = 0; depth < levels; depth++) {
            ReferenceCache expected = reference.get(depth);
            assertThat(sum(model, LOAD, depth, Ledger.FETCHED) + sum(model, STORE, depth, Ledger.FETCHED))
                    .isEqualTo(expected.fetches);
            assertThat(sum(model, STORE, depth, Ledger.DIRTIED)).isEqualTo(expected.writeBacks + expected.dirtyLines());
            assertThat(sum(model, LOAD, depth, Ledger.DIRTIED)).isZero();
        }
    }

    @Property(seed = "1", tries = 60)
    void conflictsAreTheDifferenceFromAPlainFullyAssociativeCache(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 7) int sets,
            @ForAll @IntRange(min = 1, max = 8) int ways) {
        var random = new Random(seed);
        var model = new Hierarchy(List.of(new Cache(Level.L1, 64L * sets * ways, 64, ways, 1, Origin.DECLARED)), 1);
        var real = new ReferenceCache(model.levels().getFirst(), null);
        var ideal = new ReferenceCache(new Geometry(6, 1, sets * ways, 1, 1), null);
        for (int i = 0; i < 2000; i++) {
            long address = 64L * random.nextInt(2 * ways) * (random.nextBoolean() ? sets : 1 + random.nextInt(3));
            boolean store = random.nextInt(3) == 0;
            model.nearestTo(0).access(address, 1, LOAD, store);
            real.accessByte(address, store);
            ideal.accessByte(address, store);
        }
        assertThat(model.ledger().get(LOAD, Ledger.conflicts(0))).isEqualTo(real.linesMoved() - ideal.linesMoved());
    }

    @Property(seed = "1", tries = 30)
    void usedBytesAgreeWithAPlainSimulator(@ForAll long seed) {
        var random = new Random(seed);
        var model = new Hierarchy(List.of(new Cache(Level.L1, 1536, 64, 4, 1, Origin.DECLARED)), 1);
        var reference = new ReferenceCache(model.levels().getFirst(), null);
        for (int i = 0; i < 1000; i++) {
            long address = random.nextInt(4000);
            int bytes = 1 + random.nextInt(70);
            model.nearestTo(0).access(address, bytes, LOAD, false);
            LongStream.range(address, address + bytes).forEach(each -> reference.accessByte(each, false));
        }
        assertThat(sum(model, LOAD, 0, Ledger.TOUCHED)).isEqualTo(reference.touchedBytesOfEvicted);
    }

    @Property(seed = "1", tries = 30)
    void aSampleOfSetsIsFairToAStreamAndToAColumn(
            @ForAll @IntRange(min = 1, max = 4) int shift, @ForAll @IntRange(max = 15) int strideShift) {
        var level = new Geometry(6, 1 << 15, 16, 1, 1 << shift);
        // The rows are 16 lines long, and so far apart.
        long stride = 16L << strideShift;
        assertThat(LongStream.range(0, 1600)
                        .filter(i -> level.setOf(i / 16 * stride + i % 16) != Geometry.NOT_MODELLED))
                .hasSize(1600 >> shift);
    }

    static long sum(Hierarchy model, int site, int depth, int entry) {
        return model.ledger().get(site, Ledger.account(depth, false) + entry)
                + model.ledger().get(site, Ledger.account(depth, true) + entry);
    }
}
