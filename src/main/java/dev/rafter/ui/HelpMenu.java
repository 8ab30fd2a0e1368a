package dev.rafter.ui;

import dev.rafter.ui.help.Help;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;

/** How to read the chart, the shortcuts, and About. */
record HelpMenu(Panes panes) {
    Menu build(MenuBar menus) {
        var help = new Help(panes.stage());
        return Items.menu(
                "ui.menu.help",
                Items.item("ui.menu.chart", "", help::chart),
                Items.item("ui.menu.shortcuts", "F1", () -> help.shortcuts(menus.getMenus())),
                Items.item("ui.menu.about", "", help::about));
    }
}
