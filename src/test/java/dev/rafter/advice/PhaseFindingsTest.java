package dev.rafter.advice;

import static dev.rafter.model.Constructed.levels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rafter.explain.Advice;
import dev.rafter.explain.Arithmetic;
import dev.rafter.explain.Verdict;
import dev.rafter.files.AtomicFile;
import dev.rafter.files.RunsCsv;
import dev.rafter.files.StudyFile;
import dev.rafter.model.Bound;
import dev.rafter.model.Bytes;
import dev.rafter.model.Constructed;
import dev.rafter.model.Counts;
import dev.rafter.model.Finding;
import dev.rafter.model.Habits;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Phase;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.Site;
import dev.rafter.model.Study;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run of phases on a constructed core: 48 GFLOP/s, and 200, 100, 50 and 20 GB/s. */
class PhaseFindingsTest {
    private static final Machine ONE_CORE = Constructed.desktop(1);

    private static Phase phase(String id, double seconds, double operations, Site site) {
        var counts = new Counts(1, List.of(site), List.of());
        return Phase.of(
                id,
                Constructed.run(seconds, operations)
                        .counts(counts)
                        .bytes(new Bytes(counts.bytes(), site.bytesAt(Level.L1)))
                        .build());
    }

    /** 2 GB from DRAM need 0.1 s. */
    private static Phase streaming(String id, double seconds) {
        Map<Level, Double> bytes = levels(2e9, 2e9, 2e9, 2e9);
        return phase(id, seconds, 1e8, new Site(5, "x", true, false, 8, 2.5e8, 8L, bytes, bytes));
    }

    /** It needs 0.8 s as it is, and 0.1 s once it uses its lines whole. */
    private static Phase strided(String id, double seconds, int line) {
        return phase(
                id,
                seconds,
                1e8,
                new Site(
                        line,
                        "y",
                        true,
                        false,
                        8,
                        2.5e8,
                        8000L,
                        levels(2e9, 16e9, 16e9, 16e9),
                        levels(2e9, 2e9, 2e9, 2e9)));
    }

    /** 4.8 GFLOP need 0.1 s. */
    private static Phase computing(String id, double seconds) {
        return phase(
                id,
                seconds,
                4.8e9,
                new Site(7, "z", true, true, 32, 1e6, 32L, levels(32e6, 0, 0, 0), levels(32e6, 0, 0, 0)));
    }

    private static Run advised(Phase... phases) {
        var counts = new Counts(
                1,
                Stream.of(phases)
                        .flatMap(phase -> phase.counts().sites().stream())
                        .toList(),
                List.of());
        return Advisor.advised(
                ONE_CORE,
                Constructed.run(
                                Stream.of(phases).mapToDouble(Phase::seconds).sum(),
                                Stream.of(phases)
                                        .mapToDouble(phase -> phase.operations().get(Precision.FP64))
                                        .sum())
                        .counts(counts)
                        .bytes(new Bytes(counts.bytes(), 4e9))
                        .dataBytes(2e9)
                        .phases(List.of(phases))
                        .build());
    }

    @Test
    void boundsAddUpThoughNoOneRoofIsNear() {
        Run run = advised(streaming("copy", 0.125), computing("solve", 0.115));
        assertThat(Bound.of(ONE_CORE, run).orElseThrow().share()).isCloseTo(0.2 / 0.24, within(1e-9));
        assertThat(run.findings())
                .extracting(Finding::id, Finding::phase)
                .containsExactly(Tuple.tuple(Finding.AT_ROOF, "copy"));
        assertThat(Arithmetic.of(ONE_CORE, run)).extracting(Arithmetic::formula).contains("100 ms + 100 ms");
    }

    @Test
    void aCauseInTwoPhasesIsOneFindingWithAmdahlsGainAndTheWorsePhasesLine() {
        Run run = advised(strided("along-y", 0.9, 11), strided("along-z", 1.0, 12), streaming("copy", 0.1));
        Finding top = run.findings().getFirst();
        assertThat(run.findings())
                .extracting(Finding::id, Finding::phase, Finding::line)
                .containsExactly(Tuple.tuple("strided-access", "along-z", 12));
        assertThat(top.gainUpTo()).isCloseTo(2.0 / 0.3, within(1e-9));
        assertThat(Advice.of(top).evidence())
                .startsWith(
                        "The phase “along-z” takes 50% of the time, and by itself could gain up to ×10. One other phase");
        assertThat(Verdict.of(ONE_CORE, run).detail()).startsWith("In “along-z”, 50% of the time:");
    }

    @Test
    void aGraveFaultInAShortPhaseIsNoAdviceForTheRun() {
        Run run = advised(strided("short", 1.0, 11), computing("long", 20));
        assertThat(run.phase("short").orElseThrow().findings())
                .extracting(Finding::id)
                .containsExactly("strided-access");
        assertThat(run.findings())
                .extracting(Finding::id, Finding::phase)
                .containsExactly(Tuple.tuple(Finding.UNEXPLAINED, "long"));
    }

    @Test
    void aWorthwhileCauseInAShortPhaseIsAdviceButNoVerdict() {
        Run run = advised(strided("short", 1.0, 11), computing("long", 4));
        assertThat(run.findings())
                .extracting(Finding::id, Finding::phase)
                .containsExactly(Tuple.tuple("strided-access", "short"), Tuple.tuple(Finding.UNEXPLAINED, "long"));
        assertThat(Verdict.of(ONE_CORE, run).headline()).isEqualTo("Well below its roof");
    }

    @Test
    void rowsThatOneInstructionTakesTurnsAtAreNotRandom() {
        var jumping = new Habits(0.9, Map.of(), 0, 0);
        Map<Level, Double> asked = levels(2e9, 2e9, 2e9, 2e9), lines = levels(2e9, 16e9, 16e9, 16e9);
        assertThat(RandomAccess.irregular(new Site(5, "row", false, false, 8, 2.5e8, null, asked, asked, jumping)))
                .isFalse();
        assertThat(RandomAccess.irregular(new Site(5, "table", false, false, 8, 2.5e8, null, lines, asked, jumping)))
                .isTrue();
        assertThat(RandomAccess.irregular(new Site(5, "records", false, false, 8, 2.5e8, null, lines, lines, jumping)))
                .isTrue();
    }

    @Test
    void phasesSurviveTheStudyFileAndHaveRowsOfTheirOwn(@TempDir Path folder) {
        Study study = Study.EMPTY.with(ONE_CORE);
        study = study.with(advised(strided("a", 1.0, 11), streaming("b", 0.25)).toBuilder()
                .machine(study.machines().getFirst().id())
                .build());
        AtomicFile.write(folder.resolve("a.rafter"), StudyFile.toJson(study).getBytes(StandardCharsets.UTF_8));
        assertThat(StudyFile.read(folder.resolve("a.rafter"))).isEqualTo(study);
        assertThat(RunsCsv.of(study).lines().filter(line -> line.startsWith("phase,")))
                .satisfiesExactly(
                        first -> assertThat(first).contains(",a,0.8,"),
                        second -> assertThat(second).contains(",b,0.2,"));
    }
}
