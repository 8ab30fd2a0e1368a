package dev.rafter.ui;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;

/** The way to the full screen. */
record PresentMenu(Panes panes) {
    /** For the View menu. */
    List<MenuItem> items() {
        return List.of();
    }

    /** For the toolbar. */
    List<Node> buttons() {
        return List.of();
    }
}
