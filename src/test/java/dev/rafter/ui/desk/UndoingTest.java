package dev.rafter.ui.desk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.chart.Studies;
import dev.rafter.model.Study;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UndoingTest {
    @TempDir
    Path folder;

    private final Study three = Studies.ladder(3);

    @Test
    void undoingAMeasurementSelectsTheRoundBeforeAndIsSavedAgain() {
        try (var seat = new Seat(folder)) {
            Desk desk = seat.desk;
            desk.open(three.without(three.runs().getLast()), folder.resolve("a.rafter"));
            Runnable end = desk.document().measure("keep.step.run");
            desk.document().notebook().update(study -> study.with(three.runs().getLast()));
            end.run();
            desk.select("r3");
            assertThat(desk.document().unsaved().get()).isTrue();

            new Undoing(desk).undo();
            assertThat(desk.selection().runId().get()).contains("r2");
            assertThat(desk.choice().stepId()).isEqualTo(three.runs().get(1).step());
            assertThat(desk.document().unsaved().get()).isFalse();

            new Undoing(desk).redo();
            assertThat(desk.selection().run()).contains(three.runs().getLast());
            assertThat(desk.jobs().busy().get()).isFalse();
        }
    }

    @Test
    void aRemovedRunComesBackSelectedAndAnEditLeavesTheSelectionAlone() {
        try (var seat = new Seat(folder)) {
            Desk desk = seat.desk;
            desk.open(three, null);
            desk.document()
                    .edit(
                            "compare.step.remove",
                            study -> study.without(three.runs().get(1)));
            desk.document().edit("compare.step.pin", study -> study.withBaseline("r1"));
            new Undoing(desk).undo();
            assertThat(desk.selection().runId().get()).contains("r3");
            new Undoing(desk).undo();
            assertThat(desk.selection().runId().get()).contains("r2");
            assertThat(desk.study()).isEqualTo(three);
        }
    }

    @Test
    void anEditThatEndsRedoOfAMeasurementSaysHowToGetItBack() {
        try (var seat = new Seat(folder)) {
            Desk desk = seat.desk;
            var undoing = new Undoing(desk);
            undoing.warnOfBurial();
            Runnable end = desk.document().measure("keep.step.run");
            desk.document().notebook().update(_ -> three);
            end.run();
            undoing.undo();
            assertThat(desk.selection().runId().get()).isEmpty();
            desk.document()
                    .edit("annotate.edit.title", study -> study.markUp("chart", markup -> markup.withTitle("oops")));
            assertThat(desk.notices().showing().get())
                    .singleElement()
                    .asString()
                    .contains("Undo twice");

            undoing.undo();
            undoing.undo();
            assertThat(desk.study()).isEqualTo(three);
            assertThat(desk.notices().showing().get()).isEmpty();
        }
    }

    @Test
    void undoingARenamingMovesTheKernelsFileAndKeepsWhatWasTypedSince() {
        try (var seat = new Seat(folder)) {
            Desk desk = seat.desk;
            desk.writing().rename(seat.create("Old.java", "// first"), "New");
            desk.shelf().kernel("New.java").orElseThrow().text().set("// second");

            new Undoing(desk).undo();
            seat.sync();
            assertThat(folder.resolve("kernels/Old.java")).hasContent("// second");
            assertThat(folder.resolve("kernels/New.java")).doesNotExist();
            assertThat(desk.choice().own().edited().map(OwnKernel::name)).contains("Old.java");

            new Undoing(desk).redo();
            seat.create("Old.java", "// another");
            new Undoing(desk).undo();
            seat.sync();
            assertThat(folder.resolve("kernels/Old.java")).hasContent("// another");
            assertThat(folder.resolve("kernels/New.java")).hasContent("// second");
            assertThat(desk.notices().showing().get())
                    .singleElement()
                    .asString()
                    .contains("keeps its name");
        }
    }
}
