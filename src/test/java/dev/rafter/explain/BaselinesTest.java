package dev.rafter.explain;

import static dev.rafter.model.Constructed.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Check;
import dev.rafter.model.Constructed;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Mark;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.model.Study;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BaselinesTest {
    private static final Run PINNED =
            run(4, 1e9).samples(List.of(3.6, 4.0, 4.4)).build();
    private static final Study STUDY =
            Study.EMPTY.with(Constructed.desktop(2)).with(PINNED).withBaseline("r1");

    @Test
    void theSameProblemComparesTimes() {
        assertThat(brief(run(0.25, 1e9))).contains("×16");
        assertThat(sentence(run(0.25, 1e9))).isEqualTo("×16 the speed of the baseline (run 1).");
        assertThat(sentence(run(8, 1e9))).startsWith("Slower").contains("×0.5");
        assertThat(brief(run(3.8, 1e9))).contains("within noise");
        assertThat(Baselines.of(STUDY, PINNED)).contains("baseline");
        assertThat(Baselines.of(STUDY.withBaseline(null), PINNED)).isEmpty();
    }

    @Test
    void anotherSizeSaysThatItComparesRates() {
        RunBuilder larger = run(16, 8e9).params(Map.of("n", "2"));

        assertThat(brief(larger)).contains("rate ×2");
        assertThat(sentence(larger)).contains("×2 the rate", "not times");
    }

    @Test
    void aRunThatCannotBeComparedGetsAReasonAndNoFigure() {
        Map.of(
                        run(1, 1e9).kernel("other"), "another kernel",
                        run(1, 1e9).check(Check.FAILED), "no valid time",
                        run(1, 1e9).mark(Mark.WORK_REMOVED), "no valid time",
                        run(1, 0).elements(1e9).params(Map.of("n", "2")), "cannot be compared")
                .forEach((run, reason) -> {
                    assertThat(brief(run)).isEmpty();
                    assertThat(sentence(run)).contains(reason).doesNotContain("×");
                });
    }

    @Test
    void aGpuAgainstACpuNamesWhatElseDiffers() {
        Study study = STUDY.plus(ConstructedGpus.ladder(ConstructedGpus.card()));
        Run onGpu =
                study.runs().getLast().toBuilder().kernel("k").params(Map.of()).build();

        assertThat(Baselines.sentence(study, onGpu).orElseThrow())
                .contains("another machine: Constructed", "leaves out the copies", "in FP64, and this run in FP32");
    }

    private static Optional<String> brief(RunBuilder run) {
        return Baselines.of(STUDY, run.id("r2").build());
    }

    private static String sentence(RunBuilder run) {
        return Baselines.sentence(STUDY, run.id("r2").build()).orElseThrow();
    }
}
