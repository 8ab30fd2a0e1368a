package dev.rafter.worker.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.kernels.npb.Benchmark;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.kernels.npb.ft.Ft;
import dev.rafter.kernels.npb.is.Is;
import dev.rafter.model.Census;
import dev.rafter.model.Counts;
import dev.rafter.model.Level;
import dev.rafter.model.Precision;
import dev.rafter.model.Site;
import dev.rafter.protocol.Event;
import dev.rafter.worker.phases.PhaseCounts;
import dev.rafter.worker.phases.SolverBlueprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What each phase is counted to do, against the mathematics. */
class PhaseCountsTest {
    private static Event.Counted count(Benchmark<?> benchmark, String step, int threads) {
        var solver = new SolverBlueprint(benchmark.rung(step), ProblemClass.S);
        return PhaseCounts.sorted(
                Counter.count(solver, Map.of(), threads, Machines.THREE_LEVELS, () -> Machines.effort(4e6), _ -> {}),
                solver.phases());
    }

    private static double fp64(Counts counts) {
        return counts.census().operations().get(Precision.FP64);
    }

    @Test
    void threeAxesThatShareTheirCodeAreCountedApart() throws IOException {
        Event.Counted counted = count(new Ft(), "plain", 1);
        // Seven transforms of 64³ points: six stages of half as many butterflies, of ten operations each.
        double butterflies = 7 * 6 * 64 * 64 * 64 / 2.0, signs = 7 * 64 * 64 * 63;
        for (String axis : List.of("fft-x", "fft-y", "fft-z")) {
            assertThat(fp64(counted.phases().get(axis))).isEqualTo(10 * butterflies + signs);
        }
        Function<String, Site> gather = axis -> Machines.site(counted.phases().get(axis), "re", false);
        assertThat(Stream.of("fft-x", "fft-y", "fft-z").map(gather).map(Site::strideBytes))
                .containsExactly(8L, 512L, 32_768L);
        assertThat(Files.readAllLines(Path.of("src/main/java/dev/rafter/kernels/npb/ft/Plain.java"))
                        .get(gather.apply("fft-z").line() - 1))
                .contains("= re[first + i * stride]");
        assertThat(counted.counts().census().lines())
                .extracting(Census.Line::line)
                .doesNotHaveDuplicates()
                .isSorted();
        assertThat(counted.phases().values().stream()
                        .mapToDouble(PhaseCountsTest::fp64)
                        .sum())
                .isEqualTo(fp64(counted.counts()));
        assertThat(counted.phases().get("evolve").bytes().get(Level.DRAM))
                .isCloseTo(new Ft().compulsoryBytes(ProblemClass.S).get("evolve"), withinPercentage(10));
    }

    @Test
    void theWorkInsideATeamsLambdasBelongsToThePhaseThatSplitsIt() {
        Event.Counted counted = count(new Is(), "threads", 2);
        assertThat(Machines.site(counted.phases().get("count"), "counts", true).accesses())
                .isEqualTo(10 * 65_536);
        assertThat(Machines.site(counted.phases().get("scan"), "counts", false).accesses())
                .isEqualTo(2 * 10 * 2048);
        assertThat(counted.counts().census().operations()).containsOnlyKeys(Precision.INT);
    }
}
