package dev.rafter.ui;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;

/** Notes, arrows and the like, for the chart in sight. */
record AnnotateMenu(Panes panes) {
    /** For the Edit menu. */
    List<MenuItem> items() {
        return List.of();
    }

    /** For the toolbar. */
    List<Node> buttons() {
        return List.of();
    }
}
