package dev.rafter.ui.present;

import dev.rafter.ui.present.PresentModel.Cover;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongSupplier;
import javafx.scene.input.KeyCode;

/** What each key of a keyboard or a clicker does. */
final class Keys {
    /** A key that is pressed again sooner than this is a bouncing clicker, or impatience. */
    private static final long HURRY_MILLIS = 350;

    /** The lines of the help, each with a message for its keys and one for what they do. */
    static final List<String> HELP = List.of(
            "forward",
            "back",
            "ends",
            "guess",
            "marker",
            "keep",
            "code",
            "level",
            "contents",
            "restart",
            "blank",
            "leave");

    private final PresentModel model;
    private final LongSupplier millis;
    private final Runnable leave;
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
    private KeyCode lastKey = KeyCode.F5;
    private long lastPress;
    private boolean leaving;

    /** The key that is down has blanked the screen or brought it back, and its repeats mean nothing more. */
    private boolean spent;

    Keys(PresentModel model, LongSupplier millis, Runnable leave) {
        this.model = model;
        this.millis = millis;
        this.leave = leave;
        lastPress = millis.getAsLong();
    }

    void pressed(KeyCode key, boolean shift) {
        if (key.isModifierKey()) {
            return;
        }
        boolean held = !down.add(key);
        boolean hurried = key == lastKey && millis.getAsLong() - lastPress < HURRY_MILLIS;
        lastKey = key;
        lastPress = millis.getAsLong();
        if (held && spent) {
            return;
        }
        spent = false;
        if (key == KeyCode.F5) {
            // It may still be down from starting the presentation.
            leaving = !held && !hurried;
        } else if (model.blank().get() || key == KeyCode.B || key == KeyCode.PERIOD || key == KeyCode.DECIMAL) {
            model.blank().set(!model.blank().get());
            spent = true;
        } else if (key == KeyCode.ESCAPE) {
            leaving |= !held && !model.escape();
        } else if (!model.tour().measuring()) {
            // While it measures, a new slide would take a core from the kernel.
            steer(key, shift, held, hurried);
        }
    }

    /** It leaves as the key comes up, or the key's repeats would reach the window and start it again. */
    void released(KeyCode key) {
        down.remove(key);
        if (leaving && (key == KeyCode.F5 || key == KeyCode.ESCAPE)) {
            leave.run();
        }
    }

    /** Keys that come up in another window are never heard of. */
    void focusLost() {
        down.clear();
        leaving = false;
    }

    /** For the buttons on the screen. */
    void tap(KeyCode key) {
        pressed(key, false);
        released(key);
    }

    private void steer(KeyCode key, boolean shift, boolean held, boolean hurried) {
        Tour tour = model.tour();
        int right = key == KeyCode.RIGHT ? 1 : key == KeyCode.LEFT ? -1 : 0;
        int up = key == KeyCode.UP ? 1 : key == KeyCode.DOWN ? -1 : 0;
        if (model.placing() && (right != 0 || up != 0)) {
            tour.marker().move(right, up, shift);
            return;
        }
        boolean deliberate = !held && !hurried;
        switch (key) {
            case RIGHT, DOWN, PAGE_DOWN, SPACE -> model.step(1, deliberate);
            case LEFT, UP, PAGE_UP, BACK_SPACE -> model.step(-1, deliberate);
            case ENTER -> model.enter(deliberate);
            default -> {
                if (!held) {
                    command(key);
                }
            }
        }
    }

    private void command(KeyCode key) {
        Tour tour = model.tour();
        switch (key) {
            case HOME -> onChart(tour::first);
            case END -> onChart(tour::last);
            case G -> onChart(() -> tour.setGuessFirst(!tour.guessFirst()));
            case K -> onChart(() -> tour.keepable().ifPresent(tour.guesses()::keep));
            case L -> onChart(tour::nextLevel);
            case R -> onChart(tour::restart);
            case C -> model.toggle(Cover.CODE);

            case TAB -> model.toggle(Cover.CONTENTS);
            case H, F1 -> model.toggle(Cover.KEYS);
            default -> {}
        }
    }

    private void onChart(Runnable action) {
        model.toggle(Cover.NONE);
        action.run();
    }
}
