package dev.rafter.model;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Machines and runs with round figures, so that a test's expected values can be worked out by hand. */
public final class Constructed {
    private Constructed() {}

    /** A core does 48 GFLOP/s (12 scalar) and draws 200, 100, 50 and 20 GB/s. DRAM saturates at 40 GB/s. */
    public static Machine desktop(int cores) {
        return machine(
                cores,
                256,
                List.of(
                        new Cache(Level.L1, 32 << 10, 64, 8, cores, Origin.DECLARED),
                        new Cache(Level.L2, 512 << 10, 64, 8, cores, Origin.DECLARED),
                        new Cache(Level.L3, 32 << 20, 64, 16, 1, Origin.DECLARED)));
    }

    /** The same rates, with 128-byte lines, one shared L2 and no L3. */
    public static Machine withoutL3() {
        return machine(
                8,
                128,
                List.of(
                        new Cache(Level.L1, 128 << 10, 128, 8, 8, Origin.DECLARED),
                        new Cache(Level.L2, 12 << 20, 128, 12, 1, Origin.DECLARED)));
    }

    public static RunBuilder run(double seconds, double operations) {
        return Run.builder("k", "s")
                .id("r1")
                .machine("m1")
                .threads(1)
                .seconds(seconds)
                .check(Check.PASSED)
                .operations(Map.of(Precision.FP64, operations));
    }

    /** Bytes from L1 outwards, the last of which is DRAM. */
    public static Map<Level, Double> levels(double... bytes) {
        var levels = new EnumMap<Level, Double>(Level.class);
        for (int i = 0; i < bytes.length; i++) {
            levels.put(i == bytes.length - 1 ? Level.DRAM : Level.valueOf("L" + (i + 1)), bytes[i]);
        }
        return levels;
    }

    private static Machine machine(int cores, int vectorBits, List<Cache> caches) {
        var hardware = new Hardware(
                "Constructed",
                "AuthenticAMD-25-1",
                "Linux",
                "25",
                "SIMD",
                vectorBits,
                true,
                cores,
                cores,
                false,
                caches);
        var rates = levels(200e9, 100e9, 50e9, 20e9);
        var roofs = new ArrayList<Roof>();
        for (int threads : new TreeSet<>(List.of(1, cores))) {
            roofs.add(new Roof.Compute(
                    Precision.FP64, Ceiling.FMA, "FP64 FMA", threads, Origin.MEASURED, 48e9 * threads, 0.0));
            roofs.add(new Roof.Compute(
                    Precision.FP64, Ceiling.SCALAR, "FP64 scalar", threads, Origin.MEASURED, 12e9 * threads, 0.0));
            roofs.add(new Roof.Compute(
                    Precision.FP32, Ceiling.FMA, "FP32 FMA", threads, Origin.MEASURED, 96e9 * threads, 0.0));
            for (Level level : hardware.levels()) {
                double rate = rates.get(level) * (level == Level.DRAM ? Math.min(threads, 2) : threads);
                roofs.add(new Roof.Memory(
                        level, level.name(), threads, Origin.MEASURED, rate, 0.0, Map.of("update", rate), null));
            }
        }
        return Machine.unmeasured(hardware, "2026-01-01T00:00:00Z")
                .withRoofs(roofs)
                .withCore(new Core(3e9, 1e-9));
    }
}
