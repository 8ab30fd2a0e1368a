package dev.rafter.worker.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.api.Work;
import dev.rafter.kernels.Kernel;
import dev.rafter.kernels.Kernels;
import dev.rafter.model.Counts;
import dev.rafter.model.Level;
import dev.rafter.worker.ThreadTeam;
import dev.rafter.worker.TrialSetup;
import dev.rafter.worker.subject.StepBlueprint;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds what each built-in step declares against what it is seen to do. */
class LadderCountsTest {
    static Stream<Arguments> steps() {
        return Kernels.ALL.stream()
                .flatMap(kernel -> kernel.ladder().stream()
                        .map(rung -> Arguments.argumentSet(kernel.id() + ":" + rung.id(), kernel, rung)));
    }

    @ParameterizedTest
    @MethodSource("steps")
    void declaredDataIsWhatTheStepTouches(Kernel kernel, Kernel.Rung rung) {
        var params = Map.of(
                "n",
                kernel.footprint().power() == 1
                        ? kernel.demands().slow() ? "203" : "20003"
                        : kernel.id().equals("matmul") ? "120" : kernel.id().equals("jacobi") ? "300" : "700");
        int threads = rung.threaded() ? 2 : 1;
        var blueprint = new StepBlueprint(rung.type());
        Work work;
        try (var team = new ThreadTeam(1)) {
            work = blueprint
                    .declared(blueprint.build(blueprint.classes(), new TrialSetup(params, team)))
                    .orElseThrow();
        }
        Counts.Touched touched = Machines.count(rung.type(), params, threads, Machines.THREE_LEVELS, Machines.WHOLE)
                .touched();
        double most = kernel.id().equals("matmul") ? 2.5 : 1.05;
        if ((kernel.id() + ":" + rung.id()).matches("nbody:(naive|product)")) {
            // A position, a mass and three references. The accelerations are new objects, which pass for temporaries.
            assertThat(touched.bytes()).isEqualTo(203 * (24 + 8 + 3 * 4));
            return;
        }
        assertThat(touched.bytes()).isBetween(0.99 * work.dataBytes(), most * work.dataBytes());
        assertThat(touched.compulsoryBytes())
                .isBetween(0.99 * work.compulsoryBytes(), 1.5 * most * work.compulsoryBytes());
    }

    /** The other threaded steps run the loops of the step before them, and modelling a team takes long. So does a slow kernel with data beyond a cache. */
    static Stream<Arguments> distinctLoops() {
        return steps().filter(step -> !((Kernel.Rung) step.get()[1]).threaded()
                        || ((Kernel) step.get()[0]).id().equals("triad"))
                .filter(step -> !((Kernel) step.get()[0]).demands().slow());
    }

    @ParameterizedTest
    @MethodSource("distinctLoops")
    void aSampleGivesTheTrafficOfTheWholeRun(Kernel kernel, Kernel.Rung rung) {
        boolean cubic = kernel.id().equals("matmul");
        // Vector code makes so few accesses that it needs a larger size for a sample to be a small part of it.
        boolean packs = rung.id().equals("register-tiles");
        var params = Map.of("n", kernel.footprint().power() == 1 ? "800000" : cubic ? (packs ? "200" : "130") : "500");
        int threads = rung.threaded() ? 2 : 1;
        Counts whole = Machines.count(rung.type(), params, threads, Machines.THREE_LEVELS, Machines.WHOLE);
        Counts sampled = Machines.count(rung.type(), params, threads, Machines.THREE_LEVELS, Machines.effort(1.5e6));
        assertThat(sampled.touched().bytes()).isCloseTo(whole.touched().bytes(), withinPercentage(10));
        // So small a sample sees only the first strip being packed, and only the first columns of the stencil.
        int tolerance =
                Set.of("matmul:register-tiles", "jacobi:naive").contains(kernel.id() + ":" + rung.id()) ? 20 : 10;
        for (Level level : whole.bytes().keySet()) {
            double expected = whole.bytes().get(level);
            if (expected == 0 || expected > 0.05 * whole.bytes().get(Level.L1)) {
                assertThat(sampled.bytes().get(level)).as("%s", level).isCloseTo(expected, withinPercentage(tolerance));
            }
        }
    }

    @Test
    void aMatrixThatStaysInTheLastCacheIsNotFetchedFromMemory() {
        int n = 170;
        var type = Kernels.rung("matmul", "loop-order").type();
        Counts sampled = Machines.count(type, Map.of("n", "" + n), 1, Machines.THREE_LEVELS, Machines.effort(2e6));
        // A is read, and C is read and written back. B, the third matrix, is used for every row and never leaves.
        assertThat(sampled.bytes().get(Level.DRAM)).isCloseTo(3 * 8.0 * n * n, withinPercentage(10));
    }
}
