package dev.rafter.ui.kernels;

import dev.rafter.explain.Names;
import dev.rafter.lab.Templates;
import dev.rafter.model.Source;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Choice;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.parts.Sheet;
import dev.rafter.ui.studies.KernelCommands;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** Asks what a new kernel starts from: a template, a copy of the chosen step, or a file. */
public record NewKernelSheet(Stage owner, Desk desk, KernelCommands commands) {
    private static final double WIDTH = 570;
    private static final double CARD = 65;

    private record Start(String id, String title, String about, Runnable action) {}

    public void show() {
        List<Start> starts = starts();
        var cards = new VBox();
        Dialog<ButtonType> sheet =
                Sheet.show(owner, Messages.get("editor.new.title"), cards, WIDTH, CARD * starts.size() + 44);
        for (Start start : starts) {
            Button card = Parts.button(
                    "start-" + start.id(),
                    "",
                    () -> {
                        sheet.close();
                        start.action().run();
                    },
                    "start");
            card.setGraphic(new VBox(Parts.label(start.title(), "strong"), Parts.label(start.about(), "summary")));
            card.setAccessibleText(start.title() + ". " + start.about());
            cards.getChildren().add(card);
        }
        cards.getChildren().add(Parts.paragraph(Messages.get("editor.new.rights"), "summary"));
        cards.getChildren().getFirst().requestFocus();
    }

    private List<Start> starts() {
        Choice choice = desk.choice();
        var starts = new ArrayList<Start>();
        for (Source template : Templates.of(!choice.deviceKey().isCpu() && !choice.recorded())) {
            String id = template.file().replace('.', '-').toLowerCase(Locale.ROOT);
            starts.add(start(id, () -> desk.writing().create(template)));
        }
        if (desk.writing().canCopyChosen()) {
            starts.add(start(
                    "copy",
                    desk.writing()::copyChosen,
                    Names.kernel(choice.kernelId()),
                    Names.step(choice.kernelId(), choice.stepId())));
        }
        starts.add(start("file", commands::open));
        return starts;
    }

    private static Start start(String id, Runnable action, Object... names) {
        return new Start(
                id, Messages.get("editor.new." + id, names), Messages.get("editor.new." + id + ".about"), action);
    }
}
