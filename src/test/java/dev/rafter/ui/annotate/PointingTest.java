package dev.rafter.ui.annotate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.chart.Figures;
import dev.rafter.chart.Grip.Kind;
import dev.rafter.chart.Studies;
import dev.rafter.model.Anchor;
import dev.rafter.model.Annotation.Arrow;
import dev.rafter.model.Annotation.Note;
import dev.rafter.model.Annotation.Region;
import dev.rafter.model.Annotation.WhatIfRoof;
import dev.rafter.model.ChartKeys;
import dev.rafter.model.Markup;
import dev.rafter.model.Study;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PointingTest {
    private static final Region REGION = new Region("a1", Anchor.at(5, 0.5e9), Anchor.at(50, 4e9), null);

    private final Easel easel = new Easel(Studies.ladder(3));

    @AfterEach
    void close() {
        easel.close();
    }

    private static void assertAt(Anchor anchor, double intensity, double rate) {
        assertThat(anchor.x()).isCloseTo(intensity, withinPercentage(1e-6));
        assertThat(anchor.y()).isCloseTo(rate * 1e9, withinPercentage(1e-6));
    }

    @Test
    void aNoteOnADotIsTiedToItsRunAndIsOneStepWithItsText() {
        easel.model.take(Tool.NOTE);
        easel.click(Drags.plus(easel.dot("r1"), 3, -2));
        assertThat(easel.untouched()).isTrue();
        easel.enter("  Each load misses.\n", "");
        assertThat(easel.markup().notes()).singleElement().satisfies(note -> {
            assertThat(note.text()).isEqualTo("Each load misses.");
            assertThat(note.at().run()).isEqualTo("r1");
        });
        assertThat(easel.model.tool()).isEqualTo(Tool.SELECT);
        assertThat(easel.undo()).isEqualTo("Add note");
        assertThat(easel.untouched()).isTrue();
        assertThat(easel.model.picked()).isEmpty();
    }

    @Test
    void anArrowAndARegionLieBetweenThePlacesThatWereDragged() {
        easel.model.take(Tool.ARROW);
        easel.drag(easel.at(3, 2), easel.dot("r1"));
        easel.model.take(Tool.REGION);
        easel.drag(easel.at(10, 1), easel.at(40, 5));
        Arrow arrow = easel.markup().arrows().getFirst();
        assertAt(arrow.from(), 3, 2);
        assertThat(arrow.to().run()).isEqualTo("r1");
        assertAt(easel.markup().regions().getFirst().from(), 10, 1);
        assertAt(easel.markup().regions().getFirst().to(), 40, 5);
        assertThat(List.of(easel.undo(), easel.undo())).containsExactly("Add region", "Add arrow");
        assertThat(easel.untouched()).isTrue();
    }

    @Test
    void whatWouldBeTooSmallToSeeIsNotMadeAndTheToolStaysInHand() {
        easel.model.take(Tool.ARROW);
        easel.click(easel.at(3, 2));
        easel.drag(Drags.plus(easel.dot("r1"), -4, 0), Drags.plus(easel.dot("r1"), 4, 0));
        easel.model.take(Tool.REGION);
        easel.drag(easel.at(3, 2), easel.at(30, 2));
        assertThat(easel.untouched()).isTrue();
        assertThat(easel.model.tool()).isEqualTo(Tool.REGION);
    }

    @Test
    void aRegionIsResizedByAnyCornerAndMovedWhole() {
        easel.markUp(markup -> markup.with(REGION));
        easel.model.take(Tool.SELECT);
        easel.click(easel.at(20, 1));
        easel.drag(easel.at(5, 4), easel.at(2, 6));
        assertAt(easel.markup().regions().getFirst().from(), 50, 0.5);
        assertAt(easel.markup().regions().getFirst().to(), 2, 6);
        easel.drag(easel.at(20, 1), easel.at(10, 1.5));
        assertAt(easel.markup().regions().getFirst().from(), 25, 0.75);
        assertAt(easel.markup().regions().getFirst().to(), 1, 9);
        assertThat(List.of(easel.undo(), easel.undo())).containsExactly("Move region", "Resize region");
    }

    @Test
    void aRegionThatIsPartlyOutOfViewKeepsItsSizeWhenMoved() {
        easel.zoom = 4;
        easel.markUp(markup -> markup.with(new Region("a1", Anchor.at(0.6, 0.3e9), Anchor.at(90, 5e9), null)));
        easel.model.take(Tool.SELECT);
        easel.drag(easel.at(0.9, 4), easel.at(0.45, 4));
        assertAt(easel.markup().regions().getFirst().from(), 0.3, 0.3);
        assertAt(easel.markup().regions().getFirst().to(), 45, 5);
    }

    @Test
    void outOfTheModeNotesAndLabelsFollowThePointerAndARegionLetsItPan() {
        easel.markUp(markup -> markup.with(REGION).with(new Note("a2", "Why?", Anchor.at(2, 2e9), null)));
        assertThat(easel.drag(easel.at(30, 0.7), easel.at(20, 1))).isFalse();
        Map.of(Kind.NOTE, "a2", Kind.DOT_LABEL, "run/r1", Kind.ROOF_LABEL, "roof/DRAM/1")
                .forEach((kind, id) -> {
                    Point2D from = easel.middle(kind, id);
                    Point2D to = Drags.plus(from, 45, -30);
                    assertThat(easel.drag(from, to)).isTrue();
                    assertThat(easel.middle(kind, id).distance(to))
                            .as("%s", kind)
                            .isLessThan(2);
                    // A label that is dropped on another dragged one, or on a dragged note, steps aside.
                    easel.undo();
                });
        assertThat(easel.markup().regions()).containsExactly(REGION);
    }

    @Test
    void aNoteStopsAtTheEdgeAndItsLineCanBeMovedToADotWithoutMovingItsBox() {
        easel.markUp(markup -> markup.with(new Note("a1", "Why?", Anchor.at(2, 2e9), null)));
        easel.drag(easel.middle(Kind.NOTE, "a1"), new Point2D.Double(5000, 300));
        assertThat(easel.grip(Kind.NOTE, "a1")
                        .orElseThrow()
                        .outline()
                        .getBounds2D()
                        .getMaxX())
                .isCloseTo(easel.sight().area().getMaxX(), within(3.0));
        Point2D box = easel.middle(Kind.NOTE, "a1");
        easel.drag(easel.at(2, 2), easel.dot("r1"));
        assertThat(easel.markup().notes().getFirst().at().run()).isEqualTo("r1");
        assertThat(easel.middle(Kind.NOTE, "a1").distance(box)).isLessThan(2);
    }

    @Test
    void aWhatIfRoofShowsARoundValueWhileItIsDraggedAndOnlyThenIsKept() {
        easel.model.take(Tool.MEMORY_ROOF);
        easel.pointing.press(easel.at(1, 5));
        easel.pointing.drag(easel.at(2, 16.6));
        assertThat(easel.remarks.value()).contains("8.3 GB/s");
        assertThat(easel.untouched()).isTrue();
        easel.pointing.release(easel.at(2, 15.43));
        assertThat(easel.markup().whatIfRoofs())
                .containsExactly(new WhatIfRoof("a1", WhatIfRoof.Kind.MEMORY, 7.7e9, null));
    }

    @Test
    void aComputeRoofIgnoresSidewaysMovement() {
        easel.markUp(markup -> markup.with(new WhatIfRoof("a1", WhatIfRoof.Kind.COMPUTE, 3e9, "Old")));
        easel.drag(easel.at(5, 3), easel.at(50, 6.02));
        assertThat(easel.markup().whatIfRoofs())
                .containsExactly(new WhatIfRoof("a1", WhatIfRoof.Kind.COMPUTE, 6e9, "Old"));
    }

    @Test
    void escapeDropsADragThenTheToolThenTheMode() {
        easel.model.take(Tool.REGION);
        easel.pointing.press(easel.at(3, 2));
        easel.pointing.drag(easel.at(30, 5));
        assertThat(easel.model.cancel()).isTrue();
        easel.pointing.release(easel.at(30, 6));
        assertThat(easel.untouched()).isTrue();
        assertThat(easel.model.tool()).isEqualTo(Tool.REGION);
        easel.model.cancel();
        assertThat(easel.model.tool()).isEqualTo(Tool.SELECT);
        easel.model.cancel();
        assertThat(easel.model.annotating()).isFalse();
        assertThat(easel.model.cancel()).isFalse();
    }

    @Test
    void aSweepTakesNotesInItsOwnUnitsAndNoWhatIfRoof() {
        easel.desk.open(Studies.withSizeSweep(Studies.ladder(1)), null);
        easel.figure = study -> Figures.sweep(study, study.sweeps().getFirst(), null);
        easel.draw();
        easel.model.take(Tool.COMPUTE_ROOF);
        assertThat(easel.model.tool()).isEqualTo(Tool.SELECT);
        easel.model.take(Tool.NOTE);
        easel.click(easel.dot("r3"));
        easel.enter("Still in L2", "");
        Study study = easel.desk.study();
        assertThat(study.markups())
                .containsOnlyKeys(ChartKeys.curves(study.sweeps().getFirst()));
        assertThat(easel.markup().notes().getFirst().at().run()).isEqualTo("r3");
    }

    @Test
    void aChartTakesNoMoreAnnotationsThanItsFileMayHold() {
        List<Region> regions = IntStream.rangeClosed(1, Markup.MOST_ANNOTATIONS)
                .mapToObj(number -> new Region("a" + number, REGION.from(), REGION.to(), null))
                .toList();
        var full = new Markup(null, null, List.of(), List.of(), regions, List.of(), List.of(), Map.of());
        easel.desk
                .document()
                .edit(
                        "annotate.edit.add-roof",
                        study -> study.markUp(easel.sight().key(), _ -> full));
        easel.keying.place(Tool.ARROW);
        assertThat(easel.markup()).isEqualTo(full);
        assertThat(easel.desk.notices().showing().get().getFirst().message()).contains("at most 1,000 annotations");
    }
}
