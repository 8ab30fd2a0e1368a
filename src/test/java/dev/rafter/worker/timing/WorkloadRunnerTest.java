package dev.rafter.worker.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.kernels.Kernels;
import dev.rafter.kernels.npb.Benchmark;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.kernels.npb.cg.Cg;
import dev.rafter.kernels.npb.ep.Ep;
import dev.rafter.kernels.npb.ft.Ft;
import dev.rafter.kernels.npb.is.Is;
import dev.rafter.model.Check;
import dev.rafter.model.Phase;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.phases.SolverClass;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WorkloadRunnerTest {
    /** Seven threads are more than MG's coarsest levels have planes. */
    static Stream<Trial> everyStep() {
        return Kernels.BENCHMARKS.stream()
                .flatMap(benchmark -> benchmark.ladder().stream()
                        .flatMap(rung -> (rung.id().equals("threads") ? Stream.of(2, 7) : Stream.of(1))
                                .map(threads -> trial(benchmark.id(), rung.id(), threads))));
    }

    private static Trial trial(String kernel, String step, int threads) {
        return new Trial(kernel, step, Map.of("class", "S"), threads);
    }

    @ParameterizedTest
    @MethodSource("everyStep")
    void classSIsVerified(Trial trial) throws ReflectiveOperationException {
        Run run = TrialRunner.run(trial, 0, _ -> {}).run();
        assertThat(run.error()).isNull();
        assertThat(run.check()).isEqualTo(Check.PASSED);
        var benchmark = (Benchmark<?>) Kernels.workload(trial.kernel()).orElseThrow();
        assertThat(new SolverClass(benchmark.rung(trial.step()).type()).phases())
                .containsExactlyInAnyOrderElementsOf(
                        benchmark.compulsoryBytes(ProblemClass.S).keySet());
    }

    /** MG's reset calls a phase, and its repeats are only right if it is made. */
    @Test
    void phasesShareTheTimeAndTheOfficialRateFollowsFromIt() throws ReflectiveOperationException {
        Run run = TrialRunner.run(trial("npb-mg", "plain", 1), 0.05, _ -> {}).run();
        assertThat(run.check()).isEqualTo(Check.PASSED);
        assertThat(run.results().get("norm")).isCloseTo(0.5307707005734e-4, withinPercentage(1e-6));
        assertThat(run.results().get("mops"))
                .isCloseTo(58 * 4 * 32 * 32 * 32 / 1e6 / run.time(), withinPercentage(1e-9));
        assertThat(run.phases()).hasSize(6).allSatisfy(phase -> {
            assertThat(phase.seconds()).isPositive();
            assertThat(phase.samples()).hasSameSizeAs(run.samples());
        });
        assertThat(run.phases().stream().mapToDouble(Phase::seconds).sum()).isLessThanOrEqualTo(run.time());
    }

    @Test
    void oneStallDoesNotMakeAShortPhaseTheLongest() {
        List<Double> seconds = WorkloadRunner.divide(
                List.of(10.0, 310.0, 10.0), List.of(List.of(1.0, 301.0, 1.0), List.of(8.0, 8.0, 8.0)));
        assertThat(seconds.getFirst()).isCloseTo(1, withinPercentage(1e-6));
        assertThat(seconds.getLast()).isCloseTo(8, withinPercentage(1e-6));
    }

    @Test
    void callsThatWaitForTheCompilerAreNotWarm() {
        var warmUp = new WarmUp();
        for (double seconds : new double[] {0.9, 0.2, 0.3}) {
            warmUp.compiled(seconds - 0.002);
            warmUp.add(seconds, seconds);
            assertThat(warmUp.done()).isFalse();
        }
        warmUp.add(0.002, 0.1);
        warmUp.add(0.002, 0.1);
        assertThat(warmUp.settled()).isTrue();
    }

    @Test
    void aLongFirstCallThatWasMostlyCompilingIsNoSample() {
        RunBuilder run = Run.builder("any", "any");
        var compiling = new ArrayDeque<>(List.of(8.5));
        Sampling.measure(_ -> 0.03, 9, () -> compiling.isEmpty() ? 0 : compiling.pop(), 0.001, run, _ -> {});
        assertThat(run.build().samples()).containsOnly(0.03);
    }

    @Test
    void aCompilationAmongTheSamplesStartsThemAgain() {
        RunBuilder run = Run.builder("any", "any");
        var calls = new AtomicInteger();
        var measuring = new AtomicBoolean();
        Sampling.measure(
                _ -> measuring.get() && calls.incrementAndGet() > 2 ? 0.02 : 0.03,
                0.03,
                () -> calls.get() == 2 ? 0.3 : 0,
                0.001,
                run,
                event -> measuring.set(event instanceof Event.Progress stage && stage.stage() == Event.Stage.MEASURE));
        assertThat(run.build().samples()).containsOnly(0.02);
    }

    @Test
    void aFailedVerificationLeavesNoTimeAndNoRate() {
        var cg = new Cg();
        Run run = WorkloadRunner.judged(
                cg, ProblemClass.S, Run.builder("npb-cg", "plain").seconds(1.0), cg.check(ProblemClass.S, 8.6));
        assertThat(run.succeeded()).isFalse();
        assertThat(run.results()).containsOnlyKeys("zeta");
        assertThat(run.error()).isEqualTo("The verification failed: zeta is 8.6, where it must be 8.5971775078648.");
    }

    @Test
    void theConventionalCountsAreTheOfficialOnes() {
        assertThat(new Cg().conventionalOperations(ProblemClass.A)).isEqualTo(2.0 * 15 * 14_000 * 3563);
        assertThat(new Ep().conventionalOperations(ProblemClass.C)).isEqualTo(0x1p33);
        assertThat(new Is().conventionalOperations(ProblemClass.C)).isEqualTo(10 * 0x1p27);
        assertThat(new Ft().conventionalOperations(ProblemClass.A)).isCloseTo(7.136e9, withinPercentage(0.05));
    }
}
