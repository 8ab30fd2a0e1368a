package dev.rafter.worker.hardware;

import com.sun.management.OperatingSystemMXBean;
import dev.rafter.api.Cpu;
import dev.rafter.model.Cache;
import dev.rafter.model.Hardware;
import dev.rafter.model.Level;
import dev.rafter.model.Origin;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.incubator.vector.DoubleVector;

/** Joins what the system reports with what the JVM can use, and fills the gaps. */
public final class ThisMachine {
    private static final String SYSTEM = System.getProperty("os.name");
    private static final String ARCH = System.getProperty("os.arch");

    /** Stand-ins for unreported sizes: those of an ordinary laptop. */
    private static final Map<Level, Long> USUAL_BYTES =
            Map.of(Level.L1, 32L << 10, Level.L2, 512L << 10, Level.L3, 8L << 20);

    private ThisMachine() {}

    public static Hardware hardware() {
        Topology topology = switch (SYSTEM) {
            case "Linux" -> new LinuxSystem(Path.of("/")).topology();
            case "Mac OS X" -> MacSystem.here().topology();
            default -> OshiSystem.topology();
        };
        return hardware(topology, Runtime.getRuntime().availableProcessors());
    }

    static Hardware hardware(Topology topology, int allowedThreads) {
        int threads = Math.max(1, Math.min(topology.threads(), allowedThreads));
        int cores = Math.clamp(topology.cores(), 1, threads);
        int vectorBits = DoubleVector.SPECIES_PREFERRED.vectorBitSize();
        return new Hardware(
                topology.name(),
                topology.signature(),
                SYSTEM + " " + ARCH,
                Runtime.version().toString(),
                isa(vectorBits),
                vectorBits,
                Cpu.HAS_FMA,
                cores,
                threads,
                topology.mixedCores(),
                complete(topology.caches(), cores));
    }

    /** What a run could have. The JVM's total is already cut to a container's limit. */
    public static long memoryBytes() {
        long total =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        long usual = total / 4 * 3;
        return SYSTEM.equals("Linux")
                ? Math.min(total, new LinuxSystem(Path.of("/")).availableBytes().orElse(usual))
                : usual;
    }

    private static String isa(int vectorBits) {
        return switch (ARCH) {
            case "amd64", "x86_64" -> vectorBits >= 512 ? "AVX-512" : vectorBits == 256 ? "AVX2" : "SSE";
            case "aarch64" -> vectorBits > 128 ? "SVE" : "NEON";
            default -> "SIMD-" + vectorBits;
        };
    }

    /** A missing L3 is believed when L1 and L2 are reported, as on Apple silicon. */
    private static List<Cache> complete(List<Cache> reported, int cores) {
        var byLevel = new EnumMap<Level, Cache>(Level.class);
        reported.forEach(cache -> byLevel.putIfAbsent(cache.level(), cache));
        boolean lacksL3 = byLevel.keySet().equals(Set.of(Level.L1, Level.L2));
        var caches = new ArrayList<Cache>();
        for (Level level : lacksL3 ? List.of(Level.L1, Level.L2) : List.of(Level.L1, Level.L2, Level.L3)) {
            Cache cache = byLevel.getOrDefault(
                    level, new Cache(level, 0, 0, 0, level == Level.L3 ? 1 : cores, Origin.ESTIMATED));
            caches.add(new Cache(
                    level,
                    cache.bytes() > 0 ? cache.bytes() : USUAL_BYTES.getOrDefault(level, 0L),
                    cache.lineBytes() > 0 ? cache.lineBytes() : 64,
                    cache.ways() > 0 ? cache.ways() : 8,
                    Math.clamp(cache.copies(), 1, cores),
                    cache.bytes() > 0 ? cache.origin() : Origin.ESTIMATED));
        }
        return caches;
    }
}
