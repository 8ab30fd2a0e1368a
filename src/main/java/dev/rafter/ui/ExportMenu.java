package dev.rafter.ui;

import dev.rafter.text.Messages;
import dev.rafter.ui.studies.FileKind;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;

/** Charts, tables and reports. */
record ExportMenu(Panes panes) {
    /** For the File menu. */
    List<MenuItem> items() {
        List<MenuItem> exports = exports();
        exports.getFirst().setAccelerator(KeyCombination.valueOf("Shortcut+E"));
        return List.of(Items.menu("ui.menu.export", exports.toArray(MenuItem[]::new)));
    }

    /** For the toolbar. */
    List<Node> buttons() {
        var export = new MenuButton(Messages.get("ui.export"), null, exports().toArray(MenuItem[]::new));
        export.setId("export");
        export.setMinWidth(Region.USE_PREF_SIZE);
        return List.of(export);
    }

    private List<MenuItem> exports() {
        return FileKind.EXPORTS.stream()
                .map(kind -> Items.bind(
                        new MenuItem(Messages.get("ui.menu.export-as", kind.description())),
                        "",
                        () -> panes.studies()
                                .export(
                                        kind,
                                        panes.chart().get().figure(),
                                        panes.chart().get().viewport())))
                .toList();
    }
}
