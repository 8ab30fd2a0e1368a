package dev.rafter.ui;

import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.layout.Region;

/** The lessons, and the pane that plays one. */
record LessonsMenu(Panes panes) {
    /** For the menu bar, before Help. */
    List<Menu> menus() {
        return List.of();
    }

    /** The row of panes, with a place for the lesson. */
    Region around(Region workbench) {
        return workbench;
    }
}
