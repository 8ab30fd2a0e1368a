package dev.rafter.ui;

import static dev.rafter.ui.Items.item;
import static dev.rafter.ui.Items.line;
import static dev.rafter.ui.Items.menu;
import static dev.rafter.ui.Items.option;

import dev.rafter.chart.LevelChoice;
import dev.rafter.files.Settings;
import dev.rafter.text.Messages;
import dev.rafter.ui.chart.FigureView;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.Navigation;
import dev.rafter.ui.desk.Navigation.Page;
import dev.rafter.ui.parts.Refresh;
import dev.rafter.ui.roofline.RooflineModel;
import dev.rafter.ui.studies.Remembered;
import java.util.function.Supplier;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;

/** Tabs, levels, zoom and theme. */
record ViewMenu(Desk desk, RooflineModel levels, Remembered remembered, Supplier<FigureView> chart) {
    Menu build() {
        Navigation navigation = desk.navigation();
        Menu level = menu("ui.menu.level");
        for (LevelChoice choice : LevelChoice.values()) {
            MenuItem item = option(RooflineModel.name(choice), "", choice, navigation.level(), navigation.level()::set);
            Refresh.on(
                    () -> item.setVisible(levels.levels().contains(choice)),
                    desk.host().inventory(),
                    desk.choice().checked(),
                    desk.document().study(),
                    desk.selection().runId());
            level.getItems().add(item);
        }
        var counts = new CheckMenuItem(Messages.get("editor.menu.counts"));
        counts.selectedProperty().bindBidirectional(navigation.counts());
        return menu(
                "ui.menu.view",
                page("ui.menu.roofline", "Shortcut+1", Page.ROOFLINE),
                page("ui.menu.code", "Shortcut+2", Page.CODE),
                page("ui.menu.sweep", "Shortcut+3", Page.SWEEP),
                item(
                        "ui.menu.difference",
                        "Shortcut+D",
                        () -> navigation.showCode(navigation.page().get() != Page.CODE
                                || !navigation.difference().get())),
                counts,
                item("editor.menu.larger", "Shortcut+Equals", () -> navigation.resizeText(1)),
                item("editor.menu.smaller", "Shortcut+Minus", () -> navigation.resizeText(-1)),
                line(),
                level,
                item("ui.menu.next-level", "Shortcut+L", levels::nextLevel),
                item("ui.menu.zoom-in", "", () -> chart.get().zoomIn()),
                item("ui.menu.zoom-out", "", () -> chart.get().zoomOut()),
                item("ui.menu.fit", "Shortcut+0", () -> chart.get().fit()),
                line(),
                theme("ui.menu.light", Settings.Theme.LIGHT),
                theme("ui.menu.dark", Settings.Theme.DARK),
                theme("ui.menu.system", Settings.Theme.SYSTEM));
    }

    private MenuItem page(String key, String shortcut, Page page) {
        return option(
                Messages.get(key),
                shortcut,
                page,
                desk.navigation().page(),
                desk.navigation().page()::set);
    }

    private MenuItem theme(String key, Settings.Theme theme) {
        return option(
                Messages.get(key),
                "",
                theme,
                remembered.settings().map(Settings::theme),
                picked -> remembered.change(settings -> settings.withTheme(picked)));
    }
}
