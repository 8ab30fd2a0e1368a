package dev.rafter.model;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What the untimed, instrumented passes found in one invocation of a step.
 *
 * @param sampledShare the fraction of the accesses that went through the cache model; below 1 their bytes are scaled up
 */
public record Counts(
        double sampledShare,
        List<Site> sites,
        List<Loop> loops,
        @Nullable Census census,
        @Nullable Touched touched) {
    public Counts {
        sites = List.copyOf(sites);
        loops = List.copyOf(loops);
    }

    /** Traffic and loops alone. */
    public Counts(double sampledShare, List<Site> sites, List<Loop> loops) {
        this(sampledShare, sites, loops, null, null);
    }

    /**
     * The distinct data that one invocation reads or writes.
     *
     * @param writtenBytes the part of {@code bytes} that it writes
     * @param storedElements the elements that it stores, repeats included; a vector or a copy counts all of its own
     */
    public record Touched(double bytes, double writtenBytes, double storedElements) {
        /** Written data counts twice: it is fetched, and written back. */
        public double compulsoryBytes() {
            return bytes + writtenBytes;
        }
    }

    public Counts withoutConflictsAt(Level level) {
        return new Counts(
                sampledShare,
                sites.stream().map(site -> site.withoutConflictsAt(level)).toList(),
                loops,
                census,
                touched);
    }

    public Origin origin() {
        return sampledShare < 1 ? Origin.ESTIMATED : Origin.SIMULATED;
    }

    public Map<Level, Double> bytes() {
        return bytes(_ -> true);
    }

    /** The bytes at each level that the accesses of some source lines cause. */
    public Map<Level, Double> bytes(IntPredicate line) {
        var total = new EnumMap<Level, Double>(Level.class);
        sites.stream()
                .filter(site -> line.test(site.line()))
                .forEach(site -> site.bytes().forEach((level, bytes) -> total.merge(level, bytes, Double::sum)));
        return total;
    }
}
