package dev.rafter.kernels.npb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.npb.cg.Cg;
import dev.rafter.kernels.npb.ep.Ep;
import dev.rafter.kernels.npb.ft.Ft;
import dev.rafter.kernels.npb.is.Is;
import dev.rafter.kernels.npb.mg.Mg;
import dev.rafter.worker.ThreadTeam;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A result that is only a little wrong must fail. */
class VerificationTest {
    private static final ProblemClass S = ProblemClass.S;

    private static <R> boolean passes(Benchmark<R> benchmark, R result) {
        return benchmark.check(S, result).mismatch().isEmpty();
    }

    private static <R> R solved(Function<Team, Solver<R>> step) {
        try (var team = new ThreadTeam(1)) {
            Solver<R> solver = step.apply(team);
            solver.reset();
            solver.run();
            return solver.result();
        }
    }

    @Test
    void zetaAndTheNormPassOnlyWithinTheirTolerances() {
        double zeta = 8.5971775078648, norm = 0.5307707005734e-4;
        assertThat(Stream.of(1 + 0.9e-10, 1 + 1.1e-10, 1 - 1.1e-10, Double.NaN)
                        .map(factor -> passes(new Cg(), zeta * factor)))
                .containsExactly(true, false, false, false);
        assertThat(Stream.of(1 + 0.9e-8, 1 + 1.1e-8, 1 - 1.1e-8, Double.NaN)
                        .map(factor -> passes(new Mg(), norm * factor)))
                .containsExactly(true, false, false, false);
    }

    @Test
    void eitherSumOrOneLostPairFailsEp() {
        double sx = -3.247834652034740e3, sy = -6.958407078382297e3;
        List<Long> rings = List.of(6140517L, 5865300L, 1100361L, 68546L, 1648L, 17L);
        assertThat(passes(new Ep(), new Ep.Sums(sx * (1 + 0.9e-8), sy, rings))).isTrue();
        assertThat(List.of(
                        new Ep.Sums(sx * (1 + 1.1e-8), sy, rings),
                        new Ep.Sums(sx, Double.NaN, rings),
                        new Ep.Sums(sx, sy, rings.subList(0, 5))))
                .noneMatch(sums -> passes(new Ep(), sums));
    }

    @Test
    void anyOneChecksumFailsFt() {
        double[] right = solved(team -> new dev.rafter.kernels.npb.ft.Plain(S, team));
        assertThat(passes(new Ft(), right)).isTrue();
        for (int at = 0; at < right.length; at++) {
            for (double error : new double[] {1e-9, Double.NaN}) {
                double[] corrupted = right.clone();
                corrupted[at] += error;
                assertThat(passes(new Ft(), corrupted))
                        .as("%s added to %s", error, at)
                        .isFalse();
            }
        }
    }

    @Test
    void oneWrongRankFailsIsWhetherOrNotItIsTested() {
        Is.Ranks right = solved(team -> new dev.rafter.kernels.npb.is.Plain(S, team));
        var tested = new ArrayList<>(right.tested());
        tested.set(17, tested.get(17) + 1);
        assertThat(passes(new Is(), right)).isTrue();
        assertThat(passes(new Is(), new Is.Ranks(tested, right.last()))).isFalse();
        assertThat(new Is()
                        .check(
                                S,
                                new Is.Ranks(
                                        right.tested(),
                                        value -> right.last().applyAsInt(value) + (value == 1000 ? 1 : 0)))
                        .mismatch())
                .hasValueSatisfying(wrong -> assertThat(wrong.figure()).isEqualTo("rank(1000)"));
    }

    /** The benchmark's own keys never repeat that often. */
    @ParameterizedTest
    @ValueSource(strings = {"tuned", "threads"})
    void aCountThatOutgrowsItsByteIsMadeAgain(String step) throws ReflectiveOperationException {
        try (var team = new ThreadTeam(2)) {
            Solver<Is.Ranks> solver = new Is()
                    .rung(step)
                    .type()
                    .getConstructor(ProblemClass.class, Team.class)
                    .newInstance(S, team);
            var field = solver.getClass().getDeclaredField("keys");
            field.setAccessible(true);
            int[] keys = (int[]) field.get(solver);
            Arrays.fill(keys, 1000, 50_000, 700);
            solver.run();
            assertThat(solver.result().last().applyAsInt(701))
                    .isEqualTo(Arrays.stream(keys).filter(key -> key < 701).count());
        }
    }
}
