package dev.rafter.ui.parts;

import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.skin.TextInputControlSkin;
import javafx.util.Subscription;

/**
 * Stops carets from blinking. While one blinks, JavaFX makes 60 frames a second, even when the caret is hidden, and a
 * field can go on blinking after it has lost the focus. That takes about 7% of a core from a measurement.
 */
public final class Carets {
    private Carets() {}

    /** Only the focused field blinks, and during a measurement only once it is typed in. */
    public static Subscription restWhile(ObservableValue<Boolean> measuring, Scene scene) {
        return Refresh.on(
                () -> scene.getRoot().lookupAll(".text-input").forEach(node -> {
                    if (node instanceof TextInputControl field
                            && field.getSkin() instanceof TextInputControlSkin<?> skin) {
                        skin.setCaretAnimating(field.isFocused() && !measuring.getValue());
                    }
                }),
                measuring,
                scene.focusOwnerProperty(),
                scene.windowProperty().flatMap(window -> window.focusedProperty()));
    }
}
