package dev.rafter.advice;

import static dev.rafter.model.Constructed.levels;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.explain.Advice;
import dev.rafter.explain.Verdict;
import dev.rafter.model.Bytes;
import dev.rafter.model.Ceiling;
import dev.rafter.model.Census;
import dev.rafter.model.Constructed;
import dev.rafter.model.Counts;
import dev.rafter.model.Experiment;
import dev.rafter.model.Finding;
import dev.rafter.model.Habits;
import dev.rafter.model.Level;
import dev.rafter.model.Loop;
import dev.rafter.model.Machine;
import dev.rafter.model.Origin;
import dev.rafter.model.Precision;
import dev.rafter.model.Roof;
import dev.rafter.model.Run;
import dev.rafter.model.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A loop of 10⁹ integer operations, on a core that does 10¹⁰ a second, or eight times that with SIMD. */
class ScalarCeilingTest {
    private static final Machine CORE = withIntegerRoofs(Constructed.desktop(1));

    private static Machine withIntegerRoofs(Machine machine) {
        var roofs = new ArrayList<>(machine.roofs());
        roofs.add(new Roof.Compute(Precision.INT, Ceiling.SIMD, "INT SIMD", 1, Origin.MEASURED, 80e9, 0.0));
        roofs.add(new Roof.Compute(Precision.INT, Ceiling.SCALAR, "INT scalar", 1, Origin.MEASURED, 10e9, 0.0));
        return machine.withRoofs(roofs);
    }

    private static Run advised(double seconds, Boolean wideProducts) {
        return advised(seconds, wideProducts, null, 1e8);
    }

    private static Run advised(double seconds, Boolean wideProducts, Boolean gathers, double accesses) {
        Map<Precision, Double> operations = Map.of(Precision.INT, 1e9);
        Map<Level, Double> bytes = levels(8e8, 0, 0, 0);
        var body = new Loop.Body(List.of(7), Loop.Carried.NOTHING, null, List.of(), false, wideProducts, gathers);
        var counts = new Counts(
                1,
                List.of(new Site(7, "a", false, false, 8, accesses, 8L, bytes, bytes, Habits.PLAIN)),
                List.of(new Loop(7, 1e8, 1e4, 0, 0, false, body)),
                new Census(List.of(new Census.Line(7, operations, 0, Map.of(), 3e9, 0, 0, 0)), List.of(), null),
                null);
        return Advisor.advised(
                CORE,
                Constructed.run(seconds, 0)
                        .operations(operations)
                        .counts(counts)
                        .bytes(new Bytes(counts.bytes(), 1e4))
                        .dataBytes(1e4)
                        .experiments(Map.of(Experiment.NO_AUTO_VECTORISATION, seconds))
                        .build());
    }

    @Test
    void ordinaryIntegerCodeIsToldToUseSimd() {
        assertThat(advised(0.125, null).findings()).extracting(Finding::id).containsExactly("not-vectorised");
    }

    @Test
    void aGatherIsToldToUseSimdOnlyIfThereIsArithmeticToShare() {
        assertThat(advised(0.125, null, true, 1e8).finding("not-vectorised")).isPresent();
        assertThat(advised(0.125, null, null, 1e9).finding("not-vectorised")).isPresent();
        assertThat(advised(0.125, null, true, 1e9).finding("not-vectorised")).isEmpty();
    }

    @Test
    void wideProductsAreAtTheirRoofAtTheScalarCeiling() {
        Run run = advised(0.125, true);
        assertThat(run.findings()).extracting(Finding::id).containsExactly(Finding.AT_ROOF);
        assertThat(Advice.of(run.findings().getFirst()).evidence()).contains("80% of the scalar INT ceiling");
        assertThat(Verdict.of(CORE, run).headline()).isEqualTo("Limited by scalar INT compute");
        assertThat(Verdict.of(CORE, run).detail()).endsWith("it reaches 80% of that.");
    }

    @Test
    void farBelowItTheRestIsUnexplained() {
        Finding only = advised(0.4, true).findings().getFirst();
        assertThat(only.id()).isEqualTo(Finding.UNEXPLAINED);
        assertThat(only.gainUpTo()).isEqualTo(4);
    }
}
