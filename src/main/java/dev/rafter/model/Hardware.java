package dev.rafter.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a worker reports of its CPU without measuring anything. Stored roofs are keyed by it.
 *
 * @param signature vendor, family and model, such as {@code AuthenticAMD-25-1}; empty when unknown
 * @param isa the vector instructions in use, such as {@code AVX2}
 * @param cores the physical cores that Rafter may use
 * @param threads the hardware threads that Rafter may use, after SMT, affinity and container limits
 * @param caches the data caches from the core outwards; on mixed cores, those of the fastest kind
 */
public record Hardware(
        String name,
        String signature,
        String system,
        String jdk,
        String isa,
        int vectorBits,
        boolean fma,
        int cores,
        int threads,
        boolean mixedCores,
        List<Cache> caches) {
    public Hardware {
        caches = List.copyOf(caches);
    }

    public Optional<Cache> cache(Level level) {
        return caches.stream().filter(cache -> cache.level() == level).findFirst();
    }

    /** The caches that this machine has, then DRAM. */
    public List<Level> levels() {
        return Stream.concat(caches.stream().map(Cache::level), Stream.of(Level.DRAM))
                .toList();
    }

    /** The nearest level with room for that much data. */
    public Level home(double dataBytes, int threadCount) {
        return caches.stream()
                .filter(cache -> dataBytes <= cache.capacity(threadCount))
                .map(Cache::level)
                .findFirst()
                .orElse(Level.DRAM);
    }

    public long largestCacheBytes() {
        return caches.stream().mapToLong(cache -> cache.capacity(threads)).max().orElse(0);
    }
}
