package dev.rafter.ui.annotate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rafter.chart.Grip.Kind;
import dev.rafter.chart.Studies;
import dev.rafter.model.Anchor;
import dev.rafter.model.Annotation.Note;
import dev.rafter.model.Annotation.WhatIfRoof;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class KeyingTest {
    private final Easel easel = new Easel(Studies.ladder(3));

    @AfterEach
    void close() {
        easel.close();
    }

    private void place(Tool tool) {
        easel.model.take(tool);
        easel.keying.enter();
        easel.draw();
    }

    @Test
    void enterUsesEachToolOnTheSelectedRun() {
        easel.desk.select("r2");
        easel.draw();
        place(Tool.NOTE);
        easel.enter("Whole lines", "");
        place(Tool.ARROW);
        place(Tool.REGION);
        place(Tool.COMPUTE_ROOF);
        assertThat(easel.markup().notes().getFirst().at().run()).isEqualTo("r2");
        assertThat(easel.markup().arrows().getFirst().to().run()).isEqualTo("r2");
        assertThat(easel.grip(Kind.REGION, "a3").orElseThrow().outline().contains(easel.dot("r2")))
                .isTrue();
        place(Tool.MEMORY_ROOF);
        // Twice the machine's 50 GFLOP/s, and twice the 70 GB/s of L3, where the dot stands.
        assertThat(easel.markup().whatIfRoofs())
                .extracting(WhatIfRoof::perSecond)
                .containsExactly(100e9, 140e9);
    }

    @Test
    void aHeldArrowKeyIsOneStepToUndo() {
        easel.markUp(markup -> markup.with(new Note("a1", "Why?", Anchor.at(2, 2e9), null)));
        Point2D before = easel.middle(Kind.NOTE, "a1");
        assertThat(easel.keying.nudge(1, 0, false))
                .as("with nothing picked, the key is left to pan")
                .isFalse();
        easel.model.step(true);
        easel.hold(1, 0, false, 12);
        assertThat(easel.middle(Kind.NOTE, "a1").distance(Drags.plus(before, 60, 0)))
                .isLessThan(1.5);
        assertThat(easel.undo()).isEqualTo("Move note");
        assertThat(easel.middle(Kind.NOTE, "a1")).isEqualTo(before);
    }

    @Test
    void shiftMovesOneCornerOfARegion() {
        place(Tool.REGION);
        var before = easel.grip(Kind.REGION, "a1").orElseThrow().outline().getBounds2D();
        easel.hold(1, 0, true, 4);
        easel.hold(0, -1, true, 2);
        var after = easel.grip(Kind.REGION, "a1").orElseThrow().outline().getBounds2D();
        assertThat(after.getX()).isCloseTo(before.getX(), within(1e-6));
        assertThat(after.getWidth()).isCloseTo(before.getWidth() + 20, within(1e-6));
        assertThat(after.getHeight()).isCloseTo(before.getHeight() - 10, within(1e-6));
    }

    @Test
    void aTipLeavesItsDotByKeyAndIsTiedAgainOnItsWayBack() {
        place(Tool.ARROW);
        for (int press = 1; press <= 3; press++) {
            easel.hold(1, 0, true, 1);
            Anchor tip = easel.markup().arrows().getFirst().to();
            assertThat(tip.run()).isNull();
            assertThat(easel.sight().pixelOf(tip).getX())
                    .isCloseTo(easel.dot("r3").getX() + 5 * press, within(1e-6));
        }
        easel.hold(-1, 0, true, 2);
        assertThat(easel.markup().arrows().getFirst().to().run()).isEqualTo("r3");
    }

    @Test
    void everyPressTakesARoofToAnotherRoundValueAcrossAPowerOfTen() {
        easel.markUp(markup -> markup.with(new WhatIfRoof("a1", WhatIfRoof.Kind.COMPUTE, 8e9, null)));
        easel.model.step(true);
        var rates = new ArrayList<Double>();
        for (int press = 0; press < 8; press++) {
            easel.hold(0, -1, false, 1);
            rates.add(easel.markup().whatIfRoofs().getFirst().perSecond());
        }
        assertThat(rates).isSorted().doesNotHaveDuplicates().allMatch(rate -> rate % 1e8 == 0);
        assertThat(rates.getLast()).isGreaterThan(11e9);
    }

    @Test
    void steppingGoesRoundTheTitleAndTheAnnotationsAndSaysWhatIsPicked() {
        easel.markUp(markup -> markup.withTitle("Week 3")
                .with(new Note("a1", "Why?", Anchor.at(2, 2e9), null))
                .with(new WhatIfRoof("a2", WhatIfRoof.Kind.MEMORY, 60e9, "DDR5")));
        var spoken = new ArrayList<String>();
        for (boolean next : List.of(true, true, true, true, false)) {
            easel.model.step(next);
            spoken.add(easel.remarks.spoken());
        }
        assertThat(spoken)
                .satisfiesExactly(
                        words -> assertThat(words).startsWith("Title selected. Week 3"),
                        words -> assertThat(words).startsWith("What-if roof selected. DDR5 60 GB/s"),
                        words -> assertThat(words).startsWith("Note selected. Why?"),
                        words -> assertThat(words).startsWith("Title selected."),
                        words -> assertThat(words).startsWith("Note selected."));
        easel.model.removePicked();
        assertThat(easel.markup().notes()).isEmpty();
        assertThat(easel.undo()).isEqualTo("Delete note");
    }

    @Test
    void theMenuKeyHandsTheSelectedRunsLabelToTheArrows() {
        Point2D before = easel.middle(Kind.DOT_LABEL, "run/r3");
        easel.choose(Offers.forKeys(easel.model, easel.sight()), "Move its label with the arrow keys");
        easel.hold(0, 1, false, 6);
        assertThat(easel.middle(Kind.DOT_LABEL, "run/r3").distance(Drags.plus(before, 0, 30)))
                .isLessThan(1.5);
    }
}
