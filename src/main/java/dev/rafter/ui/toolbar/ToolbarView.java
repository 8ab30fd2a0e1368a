package dev.rafter.ui.toolbar;

import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.parts.Refresh;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The row under the menus. */
public final class ToolbarView extends HBox {
    private final Desk desk;
    private final ToolbarModel model;
    private final ComboBox<String> device = new ComboBox<>();
    private final ComboBox<String> threads = new ComboBox<>();
    private final Label hint = Parts.styled(new Label(), "muted", "small");
    private final Button run;
    private final Button stop;
    private boolean updating;

    public ToolbarView(Desk desk, List<MenuItem> exports, Runnable showMachine) {
        this.desk = desk;
        model = new ToolbarModel(desk);
        device.setId("device");
        device.setPromptText(Messages.get("ui.device.looking"));
        threads.setId("threads");
        threads.setEditable(true);
        threads.getEditor().textProperty().subscribe((_, text) -> {
            if (!updating) {
                desk.choice().threads().set(text);
            }
        });
        threads.getEditor().focusedProperty().subscribe((_, _) -> update());
        threads.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && !threads.isShowing()) {
                desk.run();
            }
        });
        run = Parts.button("run", Messages.get("ui.run"), desk::run, "accent");
        run.setGraphic(Parts.styled(new Region(), "play"));
        stop = Parts.button("stop", Messages.get("ui.stop"), desk.jobs()::stop);
        var export = new MenuButton(Messages.get("ui.export"), null, exports.toArray(MenuItem[]::new));
        export.setId("export");
        export.setMinWidth(USE_PREF_SIZE);

        getStyleClass().addAll("toolbar", "row");
        getChildren()
                .addAll(
                        Parts.labelFor(device, Messages.get("ui.device")),
                        device,
                        Parts.styled(Parts.labelFor(threads, Messages.get("ui.threads")), "apart"),
                        threads,
                        hint,
                        run,
                        stop,
                        Parts.spacer(),
                        Parts.button("machine", Messages.get("ui.machine.open"), showMachine),
                        export);
        hint.setId("threads-hint");
        Refresh.on(
                this::update,
                desk.choice().checked(),
                desk.host().inventory(),
                desk.jobs().busy(),
                desk.runner().running());
    }

    private void update() {
        updating = true;
        if (!device.getItems().equals(model.devices())) {
            device.getItems().setAll(model.devices());
            device.getSelectionModel().selectFirst();
            threads.getItems().setAll(model.threadCounts());
        }
        boolean emptied = threads.isFocused() && threads.getEditor().getText().isBlank();
        if (!emptied && !model.threads().equals(threads.getEditor().getText())) {
            threads.setValue(model.threads());
            threads.getEditor().setText(model.threads());
        }
        threads.setDisable(!desk.choice().threaded());
        hint.setText(model.threadsHint());
        updating = false;

        // A button that is disabled passes the focus on, so Run and Stop hand it to each other.
        boolean focused = run.isFocused() || stop.isFocused();
        run.setDisable(!desk.canRun());
        stop.setDisable(!desk.jobs().busy().get());
        if (focused) {
            (run.isDisabled() ? stop : run).requestFocus();
        }
    }
}
