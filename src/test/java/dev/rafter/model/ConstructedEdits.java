package dev.rafter.model;

import java.util.List;
import java.util.Map;

/** Made-up rounds of a user's kernel, with every record that only such a run has. */
public final class ConstructedEdits {
    public static final String NAME = "Sum.java";
    public static final String BY_COLUMN = """
            public class Sum implements Runnable {
                final double[][] a = new double[100][100];
                double total;
                public void run() {
                    for (int j = 0; j < 100; j++) for (int i = 0; i < 100; i++)
                        total += a[i][j];
                }
            }
            """;
    public static final String BY_ROW = BY_COLUMN.replace("a[i][j]", "a[j][i]");

    private ConstructedEdits() {}

    /** Round 1 takes 4 s and has a strided access at line 6. Its edit takes 1 s, and agrees. */
    public static Study study(Machine machine) {
        var costs = new Costs(
                Map.of("sqrt", new Costs.Function(4e-9, 1e-9, 6e-9)),
                Map.of(Level.DRAM, 9e-8),
                Map.of(Level.DRAM, 9e-9),
                3e-9,
                5e9,
                4e-8,
                5e-9);
        var strided = new Finding(
                "strided-access",
                8,
                6,
                Level.DRAM,
                "a",
                Map.of("strideBytes", 800.0, "usedShare", 0.125, "lineBytes", 64.0, "wastedBytes", 7e9, "bytes", 8e9));
        var agreement = new Agreement(1e-9, List.of("total"), List.of("calls"), 1, 2e-13, null);
        var smaller = new Cache(Level.L1, 16 << 10, 64, 8, 2, Origin.DECLARED);
        return Study.EMPTY
                .with(machine.withCore(new Core(3e9, 1e-9, costs)))
                .withSource("by-column", new Source(NAME, BY_COLUMN))
                .withSource("by-row", new Source(NAME, BY_ROW))
                .with(run(1, 4)
                        .source("by-column")
                        .findings(List.of(strided))
                        .version(new Version(null, false, false, null, "ready\n", null))
                        .whatIf(new WhatIf(
                                List.of(smaller), Map.of(Level.L1, 16e9, Level.L2, 9e9, Level.DRAM, 9e9), 0.5))
                        .build())
                .with(run(2, 1)
                        .parent("r1")
                        .source("by-row")
                        .answers("strided-access")
                        .check(Check.PASSED)
                        .findings(List.of(new Finding(Finding.IDLE_CORES, 2, null, null, null, Map.of())))
                        .version(new Version("run", true, false, agreement, null, null))
                        .build());
    }

    /** Line 6 does 2 G additions, asks L1 for 16 GB and has 8 GB fetched from DRAM. Line 5 is loop control. */
    private static RunBuilder run(int number, double seconds) {
        Map<Level, Double> bytes = Map.of(Level.L1, 16e9, Level.L2, 8e9, Level.DRAM, 8e9);
        var habits = new Habits(0.25, Map.of(Level.L2, 1e9), 3, 4);
        var site = new Site(6, "a", false, false, 8, 2e9, 800L, bytes, Map.of(Level.DRAM, 1e9), habits);
        var body = new Loop.Body(List.of(5, 6), Loop.Carried.REDUCTION, "total", List.of("sqrt"), false);
        var census = new Census(
                List.of(
                        new Census.Line(5, Map.of(), 0, Map.of(), 8e9, 0, 0, 0),
                        new Census.Line(6, Map.of(Precision.FP64, 2e9), 0, Map.of("sqrt", 5.0), 2e10, 2, 48, 7)),
                List.of(new Census.Call("Arrays.sort", 6, 1)),
                new Census.Teamwork(2, List.of(9e9, 1e9), 1e9, 1e10, 6, 5));
        return Run.builder(NAME, Version.STEP + number)
                .id("r" + number)
                .machine("m1")
                .threads(1)
                .measuredAt("2026-01-01T00:00:0" + number + "Z")
                .seconds(seconds)
                .operations(census.operations())
                .bytes(new Bytes(bytes, 1e9))
                .dataBytes(1e9)
                .allocatedBytes(48.0)
                .origins(new Origins(Origin.COUNTED, Origin.SIMULATED))
                .counts(new Counts(
                        1,
                        List.of(site),
                        List.of(new Loop(6, 2e9, 1e3, 1, 1, false, body)),
                        census,
                        new Counts.Touched(1e9, 8, 1)));
    }
}
