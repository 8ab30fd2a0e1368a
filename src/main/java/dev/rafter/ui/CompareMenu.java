package dev.rafter.ui;

import java.util.List;
import javafx.scene.control.MenuItem;

/** The baseline, and a second machine on the chart. */
record CompareMenu(Panes panes) {
    /** For the View menu. */
    List<MenuItem> items() {
        return List.of();
    }
}
