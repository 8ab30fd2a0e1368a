package dev.rafter.ui;

import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.present.Handout;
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
                Items.item("present.menu.start", "F5", this::start),
                Items.item("present.menu.resume", "Shift+F5", present()::resume),
                Items.item("present.menu.guess", "Shortcut+F5", () -> start(true)));
    }

    /** For the toolbar. */
    List<Node> buttons() {
        Button button = Parts.button("present", Messages.get("present.button"), this::start);
        button.setTooltip(Parts.tip(Messages.get("present.button.tip")));
        return List.of(button);
    }

    void start() {
        start(false);
    }

    void start(boolean guessFirst) {
        present().start(guessFirst);
    }

    /** With a text on the projector first, and behind it the selected run. */
    void start(boolean guessFirst, String title, String text) {
        present().start(guessFirst, new Handout(title, text));
    }

    private Present present() {
        return new Present(panes.stage(), panes.desk(), panes.palette());
    }
}
