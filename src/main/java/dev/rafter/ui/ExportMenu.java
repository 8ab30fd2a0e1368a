package dev.rafter.ui;

import dev.rafter.text.Messages;
import dev.rafter.ui.export.Exporter;
import dev.rafter.ui.parts.Parts;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;

/** Charts, tables and reports. */
record ExportMenu(Panes panes) {
    ExportMenu {
        Exporter.install(panes.stage(), panes.desk(), panes.chores(), panes.choosers());
    }

    /** For the File menu. */
    List<MenuItem> items() {
        return List.of(Items.item("export.menu", "Shortcut+E", this::show));
    }

    /** For the toolbar. */
    List<Node> buttons() {
        Button export = Parts.button("export", Messages.get("export.button"), this::show);
        export.setTooltip(Parts.tip(Messages.get("export.button.tip")));
        return List.of(export);
    }

    private void show() {
        Exporter.of(panes.stage()).show(panes.chart().get());
    }
}
