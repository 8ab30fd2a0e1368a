package dev.rafter.ui.annotate;

import static org.assertj.core.api.Assertions.assertThat;

import atlantafx.base.theme.PrimerLight;
import dev.rafter.chart.Drawing;
import dev.rafter.chart.Figures;
import dev.rafter.chart.Grip;
import dev.rafter.chart.LevelChoice;
import dev.rafter.chart.Studies;
import dev.rafter.model.Anchor;
import dev.rafter.model.Annotation.Note;
import dev.rafter.model.Annotation.WhatIfRoof;
import dev.rafter.model.Markup;
import dev.rafter.model.Retouch;
import dev.rafter.ui.Frames;
import dev.rafter.ui.chart.FigureView;
import dev.rafter.ui.chart.Pointer;
import dev.rafter.ui.desk.Desk;
import java.util.ArrayList;
import javafx.application.Application;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;

class AnnotatorTest extends ApplicationTest {
    private Desk desk;
    private FigureView chart;
    private Annotator annotator;

    @Override
    public void start(Stage stage) {
        desk = Easel.desk(Studies.ladder(3));
        chart = new FigureView();
        desk.document()
                .study()
                .subscribe(study -> chart.setFigure(Figures.roofline(study, null, 1, "r3", LevelChoice.AUTO)));
        annotator = new Annotator(desk, chart, () -> LevelChoice.AUTO);
        stage.setScene(new Scene(chart, 800, 520));
        Application.setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheet());
        stage.show();
    }

    @Override
    public void stop() {
        desk.close();
    }

    private Markup markup() {
        return desk.study().markup(chart.figure().key());
    }

    private Point2D at(double intensity, double rate) {
        return chart.pixelOf(Anchor.at(intensity, rate * 1e9)).orElseThrow();
    }

    @Test
    void draggingAndHoveringDrawNothingUntilTheRelease() {
        interact(() -> {
            desk.document()
                    .edit(
                            "annotate.edit.add-roof",
                            study -> study.markUp(
                                    chart.figure().key(),
                                    markup -> markup.with(new WhatIfRoof("a1", WhatIfRoof.Kind.COMPUTE, 3e9, null))));
            chart.settle();
            var drawings = new ArrayList<Drawing>();
            chart.drawn().subscribe((_, drawing) -> drawings.add(drawing));
            for (double rate = 1; rate < 60; rate *= 1.1) {
                Pointer.move(chart, at(0.25, rate));
            }
            Pointer.move(chart, at(5, 3));
            Label heading = (Label) chart.lookup(".hover-card .heading");
            assertThat(heading.getText()).isEqualTo("What-if roof");
            assertThat(heading.getParent().getParent().isVisible()).isTrue();
            Pointer.press(chart, at(5, 3));
            for (int rate = 4; rate <= 30; rate++) {
                Pointer.drag(chart, at(5, rate));
            }
            assertThat(((Label) chart.lookup(".roof-value")).getText()).isEqualTo("30 GFLOP/s");
            assertThat(((Label) chart.lookup(".allowance")).getText()).contains("run 3");
            assertThat(drawings).isEmpty();
            Pointer.release(chart, at(5, 30));
            assertThat(drawings).hasSize(1);
        });
        assertThat(markup().whatIfRoofs().getFirst().perSecond()).isEqualTo(30e9);
        assertThat(chart.viewport()).isEqualTo(chart.figure().home());
    }

    @Test
    void hoveringOverANoteThatIsCutShortTellsAllOfIt() {
        String tall = "line\n".repeat(60) + "end";
        interact(() -> {
            desk.document()
                    .edit(
                            "annotate.edit.add-note",
                            study -> study.markUp(
                                    chart.figure().key(),
                                    markup -> markup.with(new Note("a1", tall, Anchor.at(5, 2e9), null))));
            chart.settle();
            var middle = chart.drawing().grips().stream()
                    .filter(grip -> grip.kind() == Grip.Kind.NOTE)
                    .findFirst()
                    .orElseThrow()
                    .middle();
            Pointer.move(chart, new Point2D(middle.getX(), middle.getY()));
            Label text = (Label) chart.lookup(".hover-card .aside");
            assertThat(text.getText()).isEqualTo(tall);
            assertThat(text.getParent().getParent().isVisible()).isTrue();
        });
    }

    @Test
    void whatIsTypedInANoteDoesNotReachTheChartsKeysAndIsSpokenWithIt() {
        interact(() -> annotator.place(Tool.NOTE));
        write("n+0-").type(KeyCode.LEFT).write("p").type(KeyCode.ENTER);
        assertThat(markup().notes()).extracting(Note::text).containsExactly("n+0p-");
        assertThat(chart.viewport()).isEqualTo(chart.figure().home());
        type(KeyCode.ESCAPE);
        assertThat(chart.getAccessibleText()).startsWith("Roofline").endsWith("Note: n+0p-");
        type(KeyCode.PAGE_DOWN, KeyCode.DOWN);
        assertThat(markup().notes().getFirst().offset()).isNotNull();
        type(KeyCode.DELETE);
        assertThat(markup()).isEqualTo(Markup.NONE);
    }

    @Test
    void theMenuKeyOffersWhatCanBeDoneWithTheSelectedRun() {
        interact(() -> {
            desk.select("r2");
            chart.requestFocus();
        });
        press(KeyCode.SHIFT).type(KeyCode.F10).release(KeyCode.SHIFT);
        clickOn("Pin as the baseline");
        assertThat(desk.study().baseline()).isEqualTo("r2");
    }

    @Test
    void theListHidesAndRenamesByKeyboard() {
        interact(annotator::listParts);
        type(KeyCode.END, KeyCode.SPACE, KeyCode.UP, KeyCode.ENTER).write("ikj");
        // Held, since collecting it as garbage would also stop its caret.
        Node field = lookup("#annotation-text").query();
        type(KeyCode.ENTER, KeyCode.SPACE);
        assertThat(markup().retouch("run/r3").hidden()).isTrue();
        assertThat(markup().retouch("run/r2")).isEqualTo(new Retouch("ikj", true, null));
        type(KeyCode.ESCAPE);
        assertThat(chart.isFocused()).isTrue();
        assertThat(Frames.cease(this, chart.getScene())).isTrue();
        assertThat(field.getScene()).isNull();
    }
}
