package dev.rafter.files;

import dev.rafter.model.Cache;
import dev.rafter.model.Counts;
import dev.rafter.model.Experiment;
import dev.rafter.model.Hardware;
import dev.rafter.model.Level;
import dev.rafter.model.Loop;
import dev.rafter.model.Machine;
import dev.rafter.model.Mark;
import dev.rafter.model.Origin;
import dev.rafter.model.Rating;
import dev.rafter.model.Run;
import dev.rafter.model.Site;
import dev.rafter.model.Source;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import dev.rafter.model.Target;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** Studies for the tests of this package. */
final class Studies {
    /** Only what docs/file-format.md promises, with a trace, which this release does not know. */
    static final String CONTRACT = """
            { "format": 1,
              "machines": [ { "id": "m1", "device": "cpu", "name": "Laptop", "roofs": [
                  { "kind": "compute", "precision": "fp64", "name": "FP64 FMA", "threads": 1, "origin": "measured", "perSecond": 4.8e10 },
                  { "kind": "memory", "level": "DRAM", "name": "DRAM", "threads": 1, "origin": "measured", "perSecond": 2.8e10,
                    "mixes": { "load": 2.0e10, "update": 2.8e10 } } ] } ],
              "runs": [
                { "id": "r1", "machine": "m1", "kernel": "triad", "step": "naive", "threads": 1, "params": {},
                  "seconds": 2, "operations": { "fp64": 1.4e9 }, "bytes": { "DRAM": 2.8e10 }, "check": "none" },
                { "id": "r2", "parent": "r1", "machine": "m1", "kernel": "matmul", "step": "naive", "threads": 1, "params": { "n": "1024" },
                  "seconds": 3.9, "operations": { "fp64": 2.1e9 }, "bytes": { "L1": 1.7e10, "L2": 6.9e10, "L3": 6.9e10, "DRAM": 0, "compulsory": 2.5e7 },
                  "origins": { "operations": "declared", "bytes": "simulated" },
                  "check": "passed", "results": { "checksum": 12.5 }, "findings": [ { "id": "strided-access", "gainUpTo": 27, "line": 9 } ] } ],
              "traces": [ { "ranks": 4, "messages": 600, "bytes": 4800000, "findings": [] } ] }
            """;

    private Studies() {}

    static Study parse(String json) {
        try {
            return new StudyParser("lab.rafter", json.getBytes(StandardCharsets.UTF_8)).parse();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One with the internal fields too. */
    static Study full() {
        Study contract = parse(CONTRACT);
        var caches = List.of(new Cache(Level.L1, 32_768, 64, 8, 4, Origin.DECLARED));
        var hardware = new Hardware("Laptop", "x-1-2", "Linux", "25", "AVX2", 256, true, 4, 8, false, caches);
        Machine machine = Machine.unmeasured(hardware, "2026-01-01T00:00:00Z")
                .withRating(new Rating(3e9, null, 5e10))
                .withRoofs(contract.machines().getFirst().roofs());
        var site = new Site(9, "b", false, false, 8, 1e9, -8192L, Map.of(Level.L2, 6.4e10), Map.of(Level.L2, 8e9));
        Run second = contract.runs().getLast().toBuilder()
                .samples(List.of(3.8, 3.9, 4.0))
                .results(Map.of("checksum", -12.5))
                .mark(Mark.MACHINE_SLOWER)
                .source("naive")
                .experiments(Map.of(Experiment.NO_AUTO_VECTORISATION, 4.1))
                .counts(new Counts(0.5, List.of(site), List.of(new Loop(9, 1e9, 1e6, 1, 1, false))))
                .build();
        return Study.EMPTY
                .with(machine)
                .with(contract.runs().getFirst())
                .with(second)
                .with(new Sweep("s1", "n", List.of("r1", "r2")))
                .withTarget("matmul", new Target(Target.Kind.SPEED_UP, 10))
                .withSource("naive", new Source("Naive.java", "// Multiplicação × 漢 😀 \"<&>\"\n\tc += a * b;\n"));
    }
}
