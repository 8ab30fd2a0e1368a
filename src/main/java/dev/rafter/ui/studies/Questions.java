package dev.rafter.ui.studies;

import dev.rafter.text.Messages;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.Stage;

/** What is asked before work could be lost. On Cancel, neither action is run. */
public final class Questions {
    private final Stage owner;

    public Questions(Stage owner) {
        this.owner = owner;
    }

    void unsaved(String name, Runnable save, Runnable discard) {
        var yes = new ButtonType(Messages.get("ui.ask.save"), ButtonBar.ButtonData.YES);
        var no = new ButtonType(Messages.get("ui.ask.discard"), ButtonBar.ButtonData.NO);
        ask(
                Messages.get("ui.ask.unsaved", name),
                Messages.get("ui.ask.unsaved.detail"),
                List.of(yes, no),
                List.of(save, discard));
    }

    void replace(Path file, Runnable replace) {
        var yes = new ButtonType(Messages.get("ui.ask.replace"), ButtonBar.ButtonData.OTHER);
        ask(
                Messages.get("ui.ask.exists", String.valueOf(file.getFileName())),
                file.toString(),
                List.of(yes),
                List.of(replace));
    }

    void changed(Path file, Runnable saveAs, Runnable replace) {
        var elsewhere = new ButtonType(Messages.get("ui.menu.save-as"), ButtonBar.ButtonData.YES);
        var over = new ButtonType(Messages.get("ui.ask.replace"), ButtonBar.ButtonData.OTHER);
        ask(
                Messages.get("ui.ask.changed", String.valueOf(file.getFileName())),
                Messages.get("ui.ask.changed.detail"),
                List.of(elsewhere, over),
                List.of(saveAs, replace));
    }

    private void ask(String question, String detail, List<ButtonType> answers, List<Runnable> actions) {
        var alert = new Alert(Alert.AlertType.NONE, detail, answers.toArray(ButtonType[]::new));
        alert.getButtonTypes().add(new ButtonType(Messages.get("ui.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE));
        alert.initOwner(owner);
        alert.setTitle(Messages.get("ui.name"));
        alert.setHeaderText(question);
        alert.setOnHidden(_ -> {
            int answer = alert.getResult() == null ? -1 : answers.indexOf(alert.getResult());
            if (answer >= 0) {
                Platform.runLater(actions.get(answer));
            }
        });
        alert.show();
    }
}
