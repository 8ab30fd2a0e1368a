package dev.rafter.ui.present;

import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Jobs;
import dev.rafter.ui.parts.Parts;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;

/** The discreet line: what the next press does or how the job is getting on, and buttons for a pointer. */
final class Footer extends HBox {
    private final Label prompt = Parts.paragraph("", "prompt");
    private final Label status = Parts.label("", "status");
    private final ProgressBar progress = new ProgressBar(0);
    private final Jobs jobs;
    private String idle = "";

    Footer(Jobs jobs, Keys keys) {
        this.jobs = jobs;
        getStyleClass().add("footer");
        prompt.setId("prompt");
        prompt.setMaxWidth(Double.MAX_VALUE);
        setHgrow(prompt, Priority.ALWAYS);
        progress.setMinWidth(USE_PREF_SIZE);
        progress.setAccessibleText(Messages.get("present.progress"));
        getChildren()
                .addAll(
                        progress,
                        prompt,
                        status,
                        button(Feather.CHEVRON_LEFT, "present.back", () -> keys.tap(KeyCode.PAGE_UP)),
                        button(Feather.CHEVRON_RIGHT, "present.forward", () -> keys.tap(KeyCode.PAGE_DOWN)),
                        button(Feather.X, "present.leave", () -> keys.tap(KeyCode.F5)));
    }

    void show(PresentModel model) {
        idle = model.prompt();
        status.setText(model.status());
        showProgress();
    }

    /** The bar is never indeterminate, since that animates. */
    void showProgress() {
        boolean busy = jobs.busy().get();
        Jobs.Activity activity = jobs.activity().get();
        Parts.show(progress, busy);
        Parts.show(status, !busy);
        progress.setProgress(Math.clamp(activity.fraction(), 0, 1));
        prompt.setText(busy ? Messages.get("present.prompt.busy", activity.words()) : idle);
    }

    private static Button button(Feather icon, String key, Runnable action) {
        Button button = Parts.button(key.replace('.', '-'), "", action, "flat");
        button.setGraphic(Parts.icon(icon));
        button.setAccessibleText(Messages.get(key));
        // The keys do the same, and Space must not press a button as well.
        button.setFocusTraversable(false);
        return button;
    }
}
