package dev.rafter.ui;

import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.present.Present;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;

/** The way to the full screen. */
record PresentMenu(Panes panes) {
    /** For the View menu. */
    List<MenuItem> items() {
        return List.of(
                Items.line(),
                Items.item("present.menu.start", "F5", () -> open(false, false)),
                Items.item("present.menu.resume", "Shift+F5", () -> open(false, true)),
                Items.item("present.menu.guess", "Shortcut+F5", () -> open(true, false)));
    }

    /** For the toolbar. */
    List<Node> buttons() {
        Button button = Parts.button("present", Messages.get("present.button"), () -> open(false, false));
        button.setTooltip(Parts.tip(Messages.get("present.button.tip")));
        return List.of(button);
    }

    /** For a lesson. Its class has seen the rounds so far, so a guess is at the round after the selected one. */
    void start(boolean guessFirst) {
        open(guessFirst, guessFirst);
    }

    private void open(boolean guessFirst, boolean atSelected) {
        new Present(panes.stage(), panes.desk(), panes.palette()).open(guessFirst, atSelected);
    }
}
