package dev.rafter.cli;

import dev.rafter.model.Bytes;
import dev.rafter.model.Cache;
import dev.rafter.model.Ceiling;
import dev.rafter.model.Check;
import dev.rafter.model.Core;
import dev.rafter.model.Finding;
import dev.rafter.model.Hardware;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Origin;
import dev.rafter.model.Origins;
import dev.rafter.model.Precision;
import dev.rafter.model.Roof;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.model.Source;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Made-up measurements with round figures, so that a report can be checked by hand. */
final class Examples {
    static final Hardware HARDWARE = new Hardware(
            "Test CPU",
            "",
            "Linux",
            "25",
            "AVX2",
            256,
            true,
            2,
            2,
            false,
            List.of(
                    new Cache(Level.L1, 32 << 10, 64, 8, 2, Origin.DECLARED),
                    new Cache(Level.L2, 1 << 20, 64, 8, 2, Origin.DECLARED)));

    private Examples() {}

    static Machine machine() {
        var roofs = new ArrayList<Roof>();
        for (int threads = 1; threads <= 2; threads++) {
            roofs.add(new Roof.Compute(
                    Precision.FP64, Ceiling.FMA, "FP64 FMA", threads, Origin.MEASURED, 40e9 * threads, 0.02));
            roofs.add(slope(Level.L1, threads, 200e9 * threads));
            roofs.add(slope(Level.L2, threads, 100e9 * threads));
            roofs.add(slope(Level.DRAM, threads, 20e9));
        }
        return Machine.unmeasured(HARDWARE, "2026-01-01T00:00:00Z")
                .withRoofs(roofs)
                .withCore(new Core(3e9, 1e-9));
    }

    /** 2 GFLOP, and 10 GB from DRAM, which needs half a second. */
    static RunBuilder run(String id, String step, double seconds) {
        return Run.builder("matmul", step)
                .id(id)
                .machine("m1")
                .threads(1)
                .params(Map.of("n", "1000"))
                .seconds(seconds)
                .operations(Map.of(Precision.FP64, 2e9))
                .bytes(new Bytes(Map.of(Level.L1, 16e9, Level.L2, 20e9, Level.DRAM, 10e9), 32e6))
                .dataBytes(24e6)
                .origins(new Origins(Origin.DECLARED, Origin.SIMULATED))
                .check(Check.PASSED);
    }

    static Study ladder() {
        var strided = new Finding(
                "strided-access",
                8,
                2,
                Level.DRAM,
                "b",
                Map.of(
                        "strideBytes",
                        8000.0,
                        "usedShare",
                        0.125,
                        "lineBytes",
                        64.0,
                        "wastedBytes",
                        8e9,
                        "bytes",
                        10e9));
        return Study.EMPTY
                .with(machine())
                .withSource("s", new Source("Naive.java", "for (k...)\n    sum += a[i][k] * b[k][j];\n"))
                .with(run("r1", "naive", 4)
                        .source("s")
                        .findings(List.of(strided))
                        .build())
                .with(run("r2", "loop-order", 1)
                        .parent("r1")
                        .answers("strided-access")
                        .build());
    }

    /** The ladder, and a sweep in which a second thread gives ×1.6. */
    static Study withScaling() {
        return ladder().with(run("r3", "threads", 1.6).build())
                .with(run("r4", "threads", 1).threads(2).build())
                .with(new Sweep("s1", Sweep.THREADS, List.of("r3", "r4")));
    }

    private static Roof slope(Level level, int threads, double perSecond) {
        return new Roof.Memory(
                level,
                level.name(),
                threads,
                Origin.MEASURED,
                perSecond,
                0.02,
                Map.of("load", perSecond / 2, "update", perSecond),
                1L << 20);
    }
}
