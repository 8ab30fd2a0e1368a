package dev.rafter.ui.code;

import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.OwnKernel;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.studies.KernelCommands;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** Above the editor, while something stands between the text and the disk. */
final class FileBar extends VBox {
    private final Desk desk;
    private final KernelCommands commands;
    private List<Object> shown = List.of();

    FileBar(Desk desk, KernelCommands commands) {
        this.desk = desk;
        this.commands = commands;
        setId("file-bar");
        setMinHeight(USE_PREF_SIZE);
        Parts.show(this, false);
    }

    void show(Optional<OwnKernel> edited) {
        List<Object> now = edited.map(kernel -> List.<Object>of(
                        kernel,
                        kernel.rival().get(),
                        kernel.keepTrouble().get(),
                        kernel.fileTrouble().get()))
                .orElse(List.of());
        if (!now.equals(shown)) {
            shown = now;
            getChildren().clear();
            edited.ifPresent(this::fill);
            Parts.show(this, !getChildren().isEmpty());
        }
    }

    private void fill(OwnKernel kernel) {
        if (!kernel.keepTrouble().get().isEmpty()) {
            add(
                    Messages.get("editor.not-kept", kernel.keepTrouble().get()),
                    button("save-elsewhere", "editor.save-as", () -> commands.saveAs(kernel)));
        }
        if (kernel.rival().get().isPresent()) {
            add(
                    Messages.get(
                            "editor.conflict",
                            String.valueOf(kernel.file().orElseThrow().getFileName())),
                    button(
                            "use-file",
                            "editor.conflict.file",
                            () -> desk.writing().settle(kernel, true)),
                    button(
                            "keep-mine",
                            "editor.conflict.mine",
                            () -> desk.writing().settle(kernel, false)));
        } else if (!kernel.fileTrouble().get().isEmpty()) {
            add(
                    Messages.get("editor.file.trouble", kernel.fileTrouble().get()),
                    button("save-elsewhere", "editor.save-as", () -> commands.saveAs(kernel)));
        }
    }

    private void add(String message, Node... buttons) {
        getChildren().addAll(Parts.paragraph(message), Parts.row(buttons));
    }

    private static Button button(String id, String key, Runnable action) {
        return Parts.button(id, Messages.get(key), action, "small");
    }
}
