package dev.rafter.model;

import static dev.rafter.model.Constructed.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StudyTest {
    private static final Machine MACHINE = Constructed.desktop(2);
    private static final Finding STRIDED = new Finding("strided-access", 20, 9, null, null, Map.of());
    private static final Run FIRST = run(4, 1e9).findings(List.of(STRIDED)).build();
    private static final Run SECOND = Run.builder("k", "next")
            .id("r2")
            .parent("r1")
            .machine("m1")
            .seconds(0.25)
            .operations(Map.of(Precision.FP64, 1e9))
            .answers("strided-access")
            .build();
    private static final Study STUDY = Study.EMPTY.with(MACHINE).with(FIRST).with(SECOND);

    @Test
    void aRoundIsHeldAgainstTheFindingThatItAnswers() {
        Comparison comparison = STUDY.comparison(SECOND).orElseThrow();

        assertThat(comparison.speedUp()).isEqualTo(16);
        assertThat(comparison.addressed()).isEqualTo(STRIDED);
        assertThat(comparison.withinNoise()).isFalse();
    }

    @Test
    void anotherSizeComparesRatesAndClaimsNoFinding() {
        Run larger = SECOND.toBuilder()
                .params(Map.of("n", "2"))
                .operations(Map.of(Precision.FP64, 8e9))
                .seconds(16.0)
                .build();
        Comparison comparison = Comparison.of(FIRST, larger).orElseThrow();

        assertThat(comparison.speedUp()).isEqualTo(2);
        assertThat(comparison.addressed()).isNull();
    }

    @Test
    void aDifferenceInsideTheSpreadIsNoise() {
        Run noisy = run(1, 1e9).samples(List.of(0.8, 1.0, 1.2)).build();

        assertThat(Comparison.of(noisy, run(0.9, 1e9).build()).orElseThrow().withinNoise())
                .isTrue();
        assertThat(Comparison.of(noisy, run(0.7, 1e9).build()).orElseThrow().withinNoise())
                .isFalse();
    }

    @Test
    void newRoofsBecomeANewMachineSoThatOldRunsKeepTheirs() {
        Study study = STUDY.with(Machine.unmeasured(MACHINE.hardware(), "2026-02-02T00:00:00Z"));

        assertThat(study.machines()).extracting(Machine::id).containsExactly("m1", "m2");
        assertThat(study.machineOf(FIRST).roofs()).isEqualTo(MACHINE.roofs());
    }

    @Test
    void addingAStudyRenamesItsRunsAndKeepsTheirLinks() {
        Study twice = STUDY.plus(STUDY.with(new Sweep("s1", "n", List.of("r1", "r2"))));

        assertThat(twice.machines()).hasSize(1);
        assertThat(twice.runs()).extracting(Run::parent).containsExactly(null, "r1", null, "r3");
        assertThat(twice.sweeps().getFirst().runs()).containsExactly("r3", "r4");
    }

    @Test
    void removingARunLeavesNoLinkToIt() {
        Study rest = STUDY.with(new Sweep("s1", "n", List.of("r1"))).without(FIRST);

        assertThat(rest.runs()).singleElement().extracting(Run::parent).isNull();
        assertThat(rest.sweeps()).isEmpty();
    }

    @Test
    void targetsMeasureShareTimeOrSpeedUp() {
        assertThat(Target.DEFAULT.reached(STUDY, SECOND).orElseThrow()).isCloseTo(4 / 96.0, within(1e-12));
        assertThat(new Target(Target.Kind.SPEED_UP, 10).reached(STUDY, SECOND)).hasValue(16);
        assertThat(new Target(Target.Kind.TIME, 0.5).progress(0.25)).isEqualTo(2);
    }

    @Test
    void efficiencyIsSpeedUpOverTheRiseInThreads() {
        List<Scaling> scaling = Scaling.of(
                List.of(run(2, 1).threads(8).build(), run(6, 1).threads(2).build()));

        assertThat(scaling).extracting(Scaling::speedUp).containsExactly(1.0, 3.0);
        assertThat(scaling).extracting(Scaling::efficiency).containsExactly(1.0, 0.75);
    }
}
