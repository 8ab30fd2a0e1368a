package dev.rafter.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Annotation.Arrow;
import dev.rafter.model.Annotation.Guess;
import dev.rafter.model.Annotation.Note;
import dev.rafter.model.Annotation.Region;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MarkupTest {
    private static final String CHART = ChartKeys.roofline(Machine.CPU, false);
    private static final Anchor FREE = Anchor.at(1, 1e9);
    private static final Anchor ON_FIRST = new Anchor(2, 2e9, "r1");
    private static final Markup MARKUP = Markup.NONE
            .with(new Note("a1", "on the first", ON_FIRST, null))
            .with(new Arrow("a2", FREE, ON_FIRST, null))
            .with(new Region("a3", FREE, Anchor.at(3, 3e9), "free"))
            .with(new Guess("a4", "r1", 1, 1e9))
            .with(new Guess("a5", "r10", 1, 1e9))
            .retouch(Retouch.keyOfRun("r1"), touch -> touch.withHidden(true))
            .retouch(Retouch.keyOfRun("r10"), touch -> touch.withName("kept"));
    private static final Run FIRST = Constructed.run(4, 1e9).build();
    private static final Run TENTH = Constructed.run(1, 1e9).id("r10").build();
    private static final Study STUDY = Study.EMPTY
            .with(Constructed.desktop(2))
            .with(FIRST)
            .with(TENTH)
            .withBaseline("r1")
            .markUp(CHART, _ -> MARKUP);

    @Test
    void anAnnotationReplacesTheOneWithItsIdAndNewIdsAreFree() {
        Markup changed = MARKUP.with(new Note("a1", "reworded", FREE, null));

        assertThat(changed.notes()).extracting(Note::text).containsExactly("reworded");
        assertThat(changed.annotations()).hasSize(5);
        assertThat(changed.without("a2").nextId()).isEqualTo("a6");
    }

    @Test
    void takingBackEveryChangeLeavesTheStudyAsItWas() {
        Study plain = Study.EMPTY.with(Constructed.desktop(2));
        Study touched =
                plain.markUp(CHART, markup -> markup.withTitle("T").retouch("k", touch -> touch.withHidden(true)));

        assertThat(touched).isNotEqualTo(plain);
        assertThat(touched.markUp(
                        CHART, markup -> markup.withTitle(null).retouch("k", touch -> touch.withHidden(false))))
                .isEqualTo(plain);
    }

    @Test
    void aRemovedRunTakesWithItWhatWasSaidOfItAndNothingElse() {
        Study rest = STUDY.without(FIRST);

        assertThat(rest.baseline()).isNull();
        assertThat(rest.markup(CHART).annotations()).extracting(Annotation::id).containsExactly("a3", "a5");
        assertThat(rest.markup(CHART).retouched()).containsOnlyKeys("run/r10");
        assertThat(STUDY.without(TENTH).baseline()).isEqualTo("r1");
    }

    @Test
    void aSweepsChartsGoWithItsLastRun() {
        var sweep = new Sweep("s1", "n", List.of("r1", "r10"));
        Study study = STUDY.with(sweep)
                .markUp(ChartKeys.curves(sweep), markup -> markup.withTitle("T"))
                .markUp(ChartKeys.trajectory(sweep), markup -> markup.withTitle("T"));

        assertThat(study.without(FIRST).markups()).containsOnlyKeys(CHART, "sweep/s1", "trajectory/s1");
        assertThat(study.without(FIRST).without(TENTH).markups()).containsOnlyKeys(CHART);
    }

    @Test
    void correctingAMachineOrAddingAStudyKeepsMarkupAndBaseline() {
        Machine corrected = Theory.apply(STUDY.machines().getFirst().withRating(new Rating(4e9, null, null)));
        Study changed =
                STUDY.with(corrected).plus(STUDY.withBaseline("r10").markUp(CHART, markup -> markup.withTitle("T")));

        assertThat(changed.markups()).isEqualTo(Map.of(CHART, MARKUP));
        assertThat(changed.baseline()).isEqualTo("r1");
    }
}
