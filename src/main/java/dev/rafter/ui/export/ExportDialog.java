package dev.rafter.ui.export;

import dev.rafter.report.ExportFormat;
import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.embed.swing.SwingFXUtils;
import javafx.event.ActionEvent;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Screen;
import javafx.stage.Window;
import javafx.util.Subscription;

/** The choices beside their preview. Only Close closes it: whoever saves does so once the file is written. */
final class ExportDialog extends Dialog<ButtonType> {
    private static final double WIDTH = 1120;
    private static final double HEIGHT = 640;

    /** The frame, the title bar and the buttons. */
    private static final double SIDES = 40;

    private static final double ENDS = 130;

    ExportDialog(Window owner, ExportModel model, Runnable save) {
        var options = new OptionsView(model);
        var preview = new PreviewView(model);
        // Unlike a paragraph it keeps its line while empty, so that the preview does not jump when it speaks.
        Label status = Parts.label("");
        status.setWrapText(true);
        status.setMinHeight(Region.USE_PREF_SIZE);
        status.setId("export-status");
        HBox.setHgrow(preview, Priority.ALWAYS);
        HBox columns = Parts.styled(new HBox(options, preview), "export-columns");
        VBox.setVgrow(columns, Priority.ALWAYS);
        VBox content = Parts.styled(new VBox(columns, status), "export-content");
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        content.setPrefSize(Math.min(WIDTH, screen.getWidth() - SIDES), Math.min(HEIGHT, screen.getHeight() - ENDS));
        // Some window managers first report a smaller size, which the pane would otherwise adopt.
        content.setMinSize(content.getPrefWidth(), content.getPrefHeight());

        initOwner(owner);
        initModality(Modality.WINDOW_MODAL);
        setResizable(true);
        setTitle(Messages.get("export.title"));
        DialogPane pane = Parts.styled(getDialogPane(), "export-dialog");
        pane.getStylesheets()
                .add(Objects.requireNonNull(ExportDialog.class.getResource("/styles/export.css"))
                        .toExternalForm());
        pane.setContent(content);
        Button copy = button(
                "export-copy",
                "export.copy.image",
                ButtonBar.ButtonData.LEFT,
                () -> model.copyImage(image -> put(DataFormat.IMAGE, SwingFXUtils.toFXImage(image, null))));
        Button caption = button(
                "export-copy-caption",
                "export.copy.caption",
                ButtonBar.ButtonData.LEFT,
                () -> model.copyCaption(text -> put(DataFormat.PLAIN_TEXT, text)));
        Button write = button("export-save", "export.save", ButtonBar.ButtonData.OK_DONE, save);
        var close = new ButtonType(Messages.get("ui.close"), ButtonBar.ButtonData.CANCEL_CLOSE);
        pane.getButtonTypes().add(close);
        pane.lookupButton(close).setId("export-close");
        // A switch or a tick box would take Enter for itself, and Space already works those.
        options.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && event.getTarget() instanceof ButtonBase) {
                event.consume();
                write.fire();
            }
        });
        pane.getScene().getAccelerators().put(KeyCombination.valueOf("Shortcut+S"), write::fire);
        pane.getScene().getAccelerators().put(KeyCombination.valueOf("Shortcut+C"), copy::fire);

        Subscription following = Subscription.combine(
                model.choices().subscribe(_ -> {
                    options.update();
                    Stream.of(copy, caption)
                            .forEach(button ->
                                    button.setDisable(model.format().content() != ExportFormat.Content.CHART));
                }),
                model.preview().subscribe(_ -> preview.update()),
                model.status().subscribe(now -> {
                    status.setText(now.message());
                    status.pseudoClassStateChanged(Parts.INVALID, now.failure());
                    write.setDisable(now.busy());
                }));
        setOnShown(_ -> Platform.runLater(options::focusFirst));
        setOnHidden(_ -> {
            following.unsubscribe();
            model.close();
        });
    }

    private Button button(String id, String key, ButtonBar.ButtonData place, Runnable action) {
        var type = new ButtonType(Messages.get(key), place);
        getDialogPane().getButtonTypes().add(type);
        var button = (Button) getDialogPane().lookupButton(type);
        button.setId(id);
        ButtonBar.setButtonUniformSize(button, false);
        button.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            action.run();
        });
        return button;
    }

    private static boolean put(DataFormat format, Object content) {
        return Clipboard.getSystemClipboard().setContent(Map.of(format, content));
    }
}
