package dev.rafter.ui;

import dev.rafter.ui.help.Help;
import dev.rafter.ui.terms.GlossarySheet;
import dev.rafter.ui.terms.TermTips;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;

/** How to read the chart, the shortcuts, and About. */
record HelpMenu(Panes panes) {
    Menu build(MenuBar menus) {
        var help = new Help(panes.stage());
        TermTips.install();
        return Items.menu(
                "ui.menu.help",
                Items.item("ui.menu.chart", "", help::chart),
                Items.item("terms.menu", "F2", () -> GlossarySheet.show(panes.stage())),
                Items.item("ui.menu.shortcuts", "F1", () -> help.shortcuts(menus.getMenus())),
                Items.item("ui.menu.about", "", help::about));
    }
}
