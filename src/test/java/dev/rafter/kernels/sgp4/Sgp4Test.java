package dev.rafter.kernels.sgp4;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.api.Team;
import dev.rafter.kernels.Answer;
import dev.rafter.kernels.Solver;
import dev.rafter.text.Problem;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class Sgp4Test {
    private static final Sgp4 SGP4 = new Sgp4();
    static final List<String> STEPS = List.of("naive", "hoisted", "simd", "polynomials", "threads");

    private static final Team THREE = new Team() {
        @Override
        public int size() {
            return 3;
        }

        @Override
        public void split(int count, Share share) {
            IntStream.range(0, 3)
                    .parallel()
                    .forEach(member -> share.run(member, count * member / 3, count * (member + 1) / 3));
        }
    };

    /** Runs twice, since nothing may carry over from one run to the next. */
    static Ephemeris solve(String step, Catalogue catalogue) {
        try {
            Solver<Ephemeris> solver = SGP4.rung(step)
                    .type()
                    .getConstructor(Catalogue.class, Team.class)
                    .newInstance(catalogue, THREE);
            solver.run();
            solver.run();
            return solver.result();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(step, e);
        }
    }

    static Map<String, String> params(int n, int times, int hours) {
        return Map.of("n", "" + n, "times", "" + times, "hours", "" + hours);
    }

    @ParameterizedTest
    @FieldSource("STEPS")
    void everyCaseOfValladosAgreesWithinAMillimetreAndStopsWhereHisDoes(String step) {
        Vallado.cases().forEach(each -> each.holds(step, solve(step, each.catalogue())));
    }

    @ParameterizedTest
    @FieldSource("STEPS")
    void generatedCataloguesOfAwkwardSizesPassTheCheck(String step) {
        for (Map<String, String> params : List.of(params(1, 1, 1), params(11, Strip.LENGTH + 3, 100))) {
            Catalogue catalogue = SGP4.problem(params, null);
            Answer answer = SGP4.check(catalogue, solve(step, catalogue));
            assertThat(answer.mismatch()).isEmpty();
            assertThat(answer.results()).containsEntry("stopped", 0.0);
            assertThat(answer.printout()).isEmpty();
        }
    }

    @Test
    void theGeneratedMixHasEveryKindOfOrbitInNoOrder() {
        List<Coefficients.Path> paths =
                Population.of(200).stream().map(Coefficients::path).toList();
        assertThat(paths).filteredOn(Coefficients.Path::detailed).hasSize(140);
        for (int terms : List.of(0, 3, 10)) {
            assertThat(paths)
                    .filteredOn(path -> path.deep() && path.terms() == terms)
                    .hasSize(20);
        }
        assertThat(paths.subList(0, 10)).isNotEqualTo(paths.subList(10, 20));
        assertThat(Population.of(200)).isEqualTo(Population.of(200));
    }

    @Test
    void satellitesThatComeDownAreCountedAndNamedAndTheOthersGoOn() {
        Catalogue catalogue = SGP4.problem(params(1, 48, 48), Vallado.file("SGP4-VER.TLE"));
        Answer answer = SGP4.check(catalogue, solve("polynomials", catalogue));
        assertThat(answer.mismatch()).isEmpty();
        assertThat(answer.results()).containsEntry("satellites", 33.0).containsEntry("deep", 24.0);
        assertThat(answer.printout().orElseThrow())
                .contains("22312", "28350", "28872", "29141", "33333", "33334")
                .doesNotContain("00005");
    }

    @Test
    void theWeatherSatellitesAreRead() {
        Catalogue catalogue = SGP4.problem(params(1, 30, 24), Vallado.file("celestrak-weather.txt"));
        Answer answer = SGP4.check(catalogue, solve("hoisted", catalogue));
        assertThat(answer.mismatch()).isEmpty();
        assertThat(answer.results()).isEqualTo(Map.of("satellites", 53.0, "deep", 19.0, "stopped", 0.0));
        assertThat(catalogue.satellites().getFirst().name()).isEqualTo("NOAA 15");
    }

    @Test
    void theCheckRejectsAWrongStateAFalseStopAndAMissedOne() {
        // Its perigee is underground, and it starts at the apogee.
        var falling =
                new Tle("00001", "BRICK", Tle.julianDate(2025, 1), 0, 1, 0, 0.1, 0, Math.PI, Tle.radiansAMinute(16));
        var catalogue = new Catalogue(List.of(Population.of(1).getFirst(), falling), new double[] {0, 10, 45});
        Ephemeris right = solve("hoisted", catalogue);
        assertThat(SGP4.check(catalogue, right).printout())
                .hasValueSatisfying(text -> assertThat(text).matches("00001 +t = +45 min +r < 6378 km +BRICK"));
        double[] states = IntStream.range(0, 36)
                .mapToDouble(i -> right.state(i / 18, i / 3 % 6, i % 3))
                .toArray();
        Fault[] faults = {Fault.NONE, Fault.DECAYED};
        assertThat(passes(catalogue, states, 3, 2, faults)).isTrue();
        assertThat(passes(catalogue, states, 3, 1, faults)).isFalse();
        assertThat(passes(catalogue, states, 3, 3, Fault.NONE, Fault.NONE)).isFalse();
        assertThat(passes(catalogue, states, 3, 2, Fault.NONE, Fault.ECCENTRICITY))
                .isFalse();
        assertThat(passes(catalogue, states, 0, 2, faults)).isFalse();
        assertThat(passes(catalogue, states, -1, 2, faults)).isFalse();
        for (double error : new double[] {2e-6, Double.NaN}) {
            double[] wrong = states.clone();
            wrong[4] += error;
            assertThat(passes(catalogue, wrong, 3, 2, faults)).isFalse();
        }
    }

    @Test
    void newtonsLawsAloneRejectAnotherSatellitesOrbit() {
        List<Tle> satellites = Population.of(4);
        double[] minutes = {0, 300};
        Ephemeris result = solve("hoisted", new Catalogue(satellites, minutes));
        for (int satellite = 0; satellite < 4; satellite++) {
            for (int track = 0; track < 4; track++) {
                var answer = new Answer();
                TwoBody.check(answer, satellites.get(satellite), minutes, result, track);
                assertThat(answer.mismatch().isEmpty()).isEqualTo(satellite == track);
            }
        }
    }

    @Test
    void moreStatesThanAnArrayHoldsAreRefused() {
        assertThatThrownBy(() -> SGP4.problem(params(400, 1_000_000, 24), null))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("400 satellites");
    }

    private static boolean passes(Catalogue catalogue, double[] states, int first, int second, Fault... faults) {
        return SGP4.check(catalogue, new Ephemeris(states, new int[] {first, second}, faults))
                .mismatch()
                .isEmpty();
    }
}
