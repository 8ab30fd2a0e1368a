package dev.rafter.ui;

import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Refresh;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;

/** Menu items, worded from the bundle. A shortcut is written as {@link KeyCombination} reads it, or left empty. */
final class Items {
    private Items() {}

    static Menu menu(String key, MenuItem... items) {
        return new Menu(Messages.get(key), null, items);
    }

    /** With a line between each two groups that have items. */
    static Menu grouped(String key, List<List<MenuItem>> groups) {
        Menu menu = menu(key);
        for (List<MenuItem> group : groups) {
            if (!group.isEmpty() && !menu.getItems().isEmpty() && !(group.getFirst() instanceof SeparatorMenuItem)) {
                menu.getItems().add(line());
            }
            menu.getItems().addAll(group);
        }
        return menu;
    }

    static MenuItem item(String key, String shortcut, Runnable action) {
        return bind(new MenuItem(Messages.get(key)), shortcut, action);
    }

    static MenuItem bind(MenuItem item, String shortcut, Runnable action) {
        if (!shortcut.isEmpty()) {
            item.setAccelerator(KeyCombination.valueOf(shortcut));
        }
        item.setOnAction(_ -> action.run());
        return item;
    }

    /** Ticked while {@code current} has this value. */
    static <T> MenuItem option(String text, String shortcut, T value, ObservableValue<T> current, Consumer<T> pick) {
        var item = new RadioMenuItem(text);
        Refresh.untilReleased(current.subscribe(now -> item.setSelected(value.equals(now))));
        return bind(item, shortcut, () -> {
            pick.accept(value);
            item.setSelected(true);
        });
    }

    /** Changes what an item does. A shortcut cannot move to another item instead: JavaFX would leave it with no action. */
    static void become(MenuItem item, String key, Runnable action) {
        item.setText(Messages.get(key));
        bind(item, "", action);
    }

    static MenuItem line() {
        return new SeparatorMenuItem();
    }
}
