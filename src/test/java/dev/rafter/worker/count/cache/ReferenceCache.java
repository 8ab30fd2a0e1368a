package dev.rafter.worker.count.cache;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The plainest LRU cache: a list for each set, and write-backs counted when they happen. */
final class ReferenceCache {
    private static final class Line {
        final long number;
        final BitSet touched = new BitSet();
        boolean dirty;

        Line(long number) {
            this.number = number;
        }
    }

    long fetches;
    long writeBacks;
    long touchedBytesOfEvicted;

    private final Geometry geometry;
    private final @Nullable ReferenceCache outer;
    private final Map<Integer, List<Line>> sets = new HashMap<>();

    ReferenceCache(Geometry geometry, @Nullable ReferenceCache outer) {
        this.geometry = geometry;
        this.outer = outer;
    }

    void accessByte(long address, boolean store) {
        Line line = use(address);
        line.touched.set((int) (address % geometry.lineBytes()));
        line.dirty |= store;
    }

    long linesMoved() {
        return fetches + writeBacks + dirtyLines();
    }

    long dirtyLines() {
        return sets.values().stream()
                .flatMap(List::stream)
                .filter(line -> line.dirty)
                .count();
    }

    private Line use(long address) {
        List<Line> set = setOf(address);
        Line line = find(address);
        if (line == null) {
            fetches++;
            line = new Line(address / geometry.lineBytes());
            if (outer != null) {
                outer.use(address);
            }
            if (set.size() == geometry.ways()) {
                Line oldest = set.removeFirst();
                touchedBytesOfEvicted += oldest.touched.cardinality();
                if (oldest.dirty) {
                    writeBack(oldest.number * geometry.lineBytes());
                }
            }
        }
        set.remove(line);
        set.addLast(line);
        return line;
    }

    private void writeBack(long address) {
        writeBacks++;
        if (outer != null) {
            Line there = outer.find(address);
            if (there == null) {
                outer.writeBack(address);
            } else {
                there.dirty = true;
            }
        }
    }

    private @Nullable Line find(long address) {
        long number = address / geometry.lineBytes();
        return setOf(address).stream()
                .filter(line -> line.number == number)
                .findFirst()
                .orElse(null);
    }

    private List<Line> setOf(long address) {
        long number = address / geometry.lineBytes();
        int set = (int) (number % geometry.sets());
        return sets.computeIfAbsent(set, _ -> new ArrayList<>());
    }
}
