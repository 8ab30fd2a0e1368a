package dev.rafter.ui;

import static dev.rafter.ui.Items.item;
import static dev.rafter.ui.Items.line;
import static dev.rafter.ui.Items.menu;

import dev.rafter.text.Messages;
import dev.rafter.ui.chart.FigureView;
import dev.rafter.ui.parts.Refresh;
import dev.rafter.ui.studies.FileKind;
import dev.rafter.ui.studies.Remembered;
import dev.rafter.ui.studies.StudyCommands;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;

/** Studies and exports. */
record FileMenu(StudyCommands commands, Remembered remembered, Supplier<FigureView> chart, Runnable quit) {
    Menu build() {
        Menu recent = menu("ui.menu.recent");
        Refresh.on(
                () -> {
                    recent.getItems()
                            .setAll(remembered.settings().get().recent().stream()
                                    .map(this::recent)
                                    .toList());
                    recent.setDisable(recent.getItems().isEmpty());
                },
                remembered.settings());
        List<MenuItem> exports = exports();
        exports.getFirst().setAccelerator(KeyCombination.valueOf("Shortcut+E"));
        return menu(
                "ui.menu.file",
                item("ui.menu.new", "Shortcut+N", commands::startNew),
                item("ui.menu.open", "Shortcut+O", commands::open),
                recent,
                line(),
                item("ui.menu.save", "Shortcut+S", commands::save),
                item("ui.menu.save-as", "Shortcut+Shift+S", commands::saveAs),
                menu("ui.menu.export", exports.toArray(MenuItem[]::new)),
                line(),
                item("ui.menu.quit", "Shortcut+Q", quit));
    }

    List<MenuItem> exports() {
        return FileKind.EXPORTS.stream()
                .map(kind -> Items.bind(
                        new MenuItem(Messages.get("ui.menu.export-as", kind.description())),
                        "",
                        () -> commands.export(
                                kind, chart.get().figure(), chart.get().viewport())))
                .toList();
    }

    private MenuItem recent(Path file) {
        var item = new MenuItem(Messages.get(
                "ui.menu.recent.item", String.valueOf(file.getFileName()), String.valueOf(file.getParent())));
        item.setMnemonicParsing(false);
        return Items.bind(item, "", () -> commands.open(file));
    }
}
