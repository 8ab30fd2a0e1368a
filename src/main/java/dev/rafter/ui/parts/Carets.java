package dev.rafter.ui.parts;

import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.skin.TextInputControlSkin;
import javafx.stage.Window;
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
                        restWhenGone(field);
                        skin.setCaretAnimating(field.isFocused() && !measuring.getValue());
                    }
                }),
                measuring,
                scene.focusOwnerProperty(),
                scene.windowProperty().flatMap(window -> window.focusedProperty()));
    }

    /** For a field that goes away on a key. It may otherwise blink on, unseen, until it is collected as garbage. */
    public static void restWhenGone(TextInputControl field) {
        if (field.getProperties().putIfAbsent(Carets.class, true) == null) {
            field.sceneProperty()
                    .flatMap(Scene::windowProperty)
                    .flatMap(Window::showingProperty)
                    .orElse(false)
                    // Later, since a field starts its caret again after each key that it handles.
                    .subscribe((_, showing) -> Platform.runLater(() -> {
                        if (!showing && field.getSkin() instanceof TextInputControlSkin<?> skin) {
                            skin.setCaretAnimating(false);
                        }
                    }));
        }
    }
}
