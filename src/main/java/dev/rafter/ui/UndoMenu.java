package dev.rafter.ui;

import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.Document;
import dev.rafter.ui.desk.Undoing;
import dev.rafter.ui.parts.Refresh;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;

/** Undo and Redo. The items always act on the study; the keys belong to a text while that has the focus. */
record UndoMenu(Desk desk) {
    private static final String UNDO = "Shortcut+Z";
    private static final String REDO = "Shortcut+Shift+Z";
    private static final String OTHER_REDO = "Shortcut+Y";

    /** For the Edit menu. */
    List<MenuItem> items() {
        var undoing = new Undoing(desk);
        MenuItem undo = Items.bind(new MenuItem(), UNDO, undoing::undo);
        MenuItem redo = Items.bind(new MenuItem(), REDO, undoing::redo);
        undo.setId("undo");
        redo.setId("redo");
        Refresh.on(
                () -> {
                    Document.Steps steps = desk.document().steps().get();
                    undo.setText(steps.undo()
                            .map(step -> Messages.get("keep.undo.step", Undoing.name(step)))
                            .orElseGet(() ->
                                    Messages.get(desk.runner().running().get() ? "keep.undo.measuring" : "keep.undo")));
                    redo.setText(steps.redo()
                            .map(step -> Messages.get("keep.redo.step", Undoing.name(step)))
                            .orElseGet(() -> Messages.get("keep.redo")));
                    undo.setDisable(steps.undo().isEmpty());
                    redo.setDisable(steps.redo().isEmpty());
                },
                desk.document().steps(),
                desk.runner().running());
        return List.of(undo, redo);
    }

    /** A filter. A field knows only its own system's key for Redo, and would let the other through to the study. */
    void pressed(KeyEvent event) {
        boolean back = matches(UNDO, event);
        if (!back && !matches(REDO, event) && !matches(OTHER_REDO, event)) {
            return;
        }
        event.consume();
        var undoing = new Undoing(desk);
        Runnable action = switch (typedInto(event.getTarget())) {
            case TextInputControl field when field.isEditable() -> back ? field::undo : field::redo;
            case CodeArea area when area.isEditable() -> back ? area::undo : area::redo;
            default -> back ? undoing::undo : undoing::redo;
        };
        action.run();
    }

    private static Object typedInto(Object focused) {
        return switch (focused) {
            case ComboBox<?> box when box.isEditable() -> box.getEditor();
            case Spinner<?> spinner -> spinner.getEditor();
            default -> focused;
        };
    }

    private static boolean matches(String shortcut, KeyEvent event) {
        return event.isShortcutDown() && KeyCombination.valueOf(shortcut).match(event);
    }
}
