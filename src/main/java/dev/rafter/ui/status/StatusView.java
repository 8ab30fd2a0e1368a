package dev.rafter.ui.status;

import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.parts.Refresh;
import java.util.List;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import org.controlsfx.control.StatusBar;
import org.kordamp.ikonli.feather.Feather;

/** The bottom line of the window. */
public final class StatusView extends StatusBar {
    public StatusView(Desk desk, Runnable showMachine) {
        var model = new StatusModel(desk);
        // A bar of our own, since the built-in one comes and goes with its value, and shifts the text.
        var bar = new ProgressBar(0);
        bar.setAccessibleText(Messages.get("ui.status.progress"));
        Hyperlink warnings = Parts.styled(Parts.link("machine-warnings", "", showMachine), "caution");
        warnings.setGraphic(Parts.icon(Feather.ALERT_TRIANGLE, "caution"));
        warnings.maxWidthProperty().bind(widthProperty().multiply(0.45));
        Label file = Parts.styled(new Label(), "muted", "file");
        file.setId("file");
        setId("status");
        setFocusTraversable(false);
        getLeftItems().add(bar);
        getRightItems().addAll(warnings, file);
        Refresh.on(
                () -> {
                    setText(model.activity());
                    bar.setProgress(Math.clamp(desk.jobs().activity().get().fraction(), 0, 1));
                    Parts.show(bar, desk.jobs().busy().get());
                    List<String> caveats = model.warnings();
                    warnings.setText(String.join(" ", caveats));
                    warnings.setTooltip(Parts.tip(String.join("\n\n", caveats)));
                    Parts.show(warnings, !caveats.isEmpty());
                    file.setText(model.file());
                },
                desk.jobs().activity(),
                desk.jobs().unfinished(),
                desk.host().inventory(),
                desk.host().kept(),
                desk.choice().checked(),
                desk.document().file(),
                desk.document().title(),
                desk.document().steps(),
                desk.document().unsaved());
    }
}
