package dev.rafter.ui.kernels;

import static dev.rafter.model.KernelInfo.Reads.INPUT;

import dev.rafter.explain.Names;
import dev.rafter.model.KernelInfo;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.DataFile;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.studies.Choosers;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The button that opens a file of data, and once there is one, the parameters that name its parts. */
final class DataFileView extends VBox {

    private final DataFile file;
    private final Button open;
    private final Button drop;
    private final Map<String, ComboBox<String>> texts = new HashMap<>();
    private final VBox parts = Parts.styled(new VBox(), "stack");
    private final String kernel;
    private boolean showing;

    DataFileView(String kernel, KernelInfo.Reads reads, DataFile file, Choosers choosers) {
        this.kernel = kernel;
        this.file = file;
        open = Parts.button(
                "open-data",
                "",
                () -> choosers.dataToOpen(Names.parameter(kernel, INPUT), reads.endings())
                        .ifPresent(file::choose),
                "small");
        open.setGraphic(Parts.icon(Feather.FOLDER));
        open.setMinWidth(0);
        open.setMaxWidth(Double.MAX_VALUE);
        open.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        HBox.setHgrow(open, Priority.ALWAYS);
        drop = Parts.button("drop-data", "", file::drop, "small");
        drop.setGraphic(Parts.icon(Feather.X));
        drop.setAccessibleText(Messages.get("input.drop"));
        drop.setTooltip(Parts.tip(Messages.get("input.drop")));
        reads.texts().forEach(this::add);
        getStyleClass().add("stack");
        getChildren().addAll(Parts.row(open, drop), parts);
    }

    void update() {
        showing = true;
        Optional<String> path = file.path();
        open.setText(path.map(known -> Names.value(INPUT, known)).orElseGet(() -> Messages.get("input.open")));
        open.setTooltip(Parts.tip(path.orElseGet(() -> Names.parameter(kernel, INPUT))));
        Parts.show(drop, path.isPresent());
        Parts.show(parts, path.isPresent() && !texts.isEmpty());
        texts.forEach((name, box) -> {
            if (!box.getItems().equals(file.options(name))) {
                box.getItems().setAll(file.options(name));
                // A list that is open keeps the height that it had while it was empty.
                if (box.isShowing()) {
                    box.hide();
                    box.show();
                }
            }
            Parts.setText(box.getEditor(), file.text(name));
            if (!box.isFocused()) {
                box.setValue(file.text(name));
            }
        });
        showing = false;
    }

    /** It can be typed in, since a file that is refused gives no list. */
    private void add(String name) {
        var box = new ComboBox<String>();
        box.setId("parameter-" + name);
        box.setEditable(true);
        box.setPromptText(Messages.get("input.default"));
        // The value changes only on Enter, and a shortcut for Run would go by without it.
        box.getEditor().textProperty().subscribe((_, text) -> {
            if (!showing) {
                file.type(name, Objects.requireNonNullElse(text, ""));
            }
        });
        box.focusedProperty().subscribe((_, focused) -> {
            if (focused) {
                file.read();
            }
        });
        texts.put(name, box);
        Label label = Parts.paragraph(Names.parameter(kernel, name));
        label.setLabelFor(box);
        parts.getChildren().add(Parts.row(label, Parts.spacer(), box));
    }
}
