package dev.rafter.ui.code;

import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.OwnKernel;
import dev.rafter.ui.desk.OwnText;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.parts.Switch;
import dev.rafter.ui.studies.KernelCommands;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The title of the Code tab, with what can be done with the text in sight. */
final class CodeHead extends VBox {
    private final Desk desk;
    private final Label title = Parts.styled(new Label(), "strong");
    private final Label about = Parts.paragraph("", "muted");
    private final Label status = Parts.styled(new Label(), "summary");
    private final Switch<Boolean> mode;
    private final Button copy;
    private final Button restore;
    private final Hyperlink back;
    private final MenuButton more;
    private final HBox statusRow;
    private CodeModel.Listing shown = CodeModel.Listing.NONE;

    CodeHead(Desk desk, KernelCommands commands) {
        this.desk = desk;
        mode = new Switch<>("difference", this::name, desk.navigation().difference()::set);
        copy = Parts.button("copy-step", Messages.get("editor.copy-step"), desk.writing()::copyChosen, "small");
        restore = Parts.button("restore", "", () -> recorded().ifPresent(desk.writing()::restore), "small", "accent");
        back = Parts.link(
                "to-editor",
                Messages.get("editor.back"),
                () -> shelved().ifPresent(kernel -> desk.writing().open(kernel, 0)));
        back.setMinWidth(USE_PREF_SIZE);
        more = new MenuButton(
                Messages.get("editor.more"),
                null,
                item("editor.save", commands::save),
                item("editor.save-as", commands::saveAs),
                item("editor.rename", commands::rename),
                item("editor.remove", commands::remove));
        more.setId("kernel-menu");
        more.setMinWidth(USE_PREF_SIZE);
        title.setId("code-title");
        status.setId("code-status");
        status.setTooltip(Parts.tip(""));
        status.getTooltip().textProperty().bind(status.textProperty());
        statusRow = Parts.row(status, Parts.spacer(), Parts.styled(back, "small"), restore, more);
        HBox.setHgrow(about, Priority.ALWAYS);
        about.setMaxWidth(Double.MAX_VALUE);
        getStyleClass().addAll("page-head", "code-head");
        setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(Parts.row(title, Parts.spacer(), mode), Parts.row(about, copy, statusRow));
        HBox.setHgrow(statusRow, Priority.ALWAYS);
    }

    void show(CodeModel.Listing listing) {
        shown = listing;
        boolean own = desk.choice().own().text().isPresent();
        title.setText(listing.title());
        about.setText(own ? "" : listing.about());
        status.setText(listing.about());
        mode.show(List.of(false, true), desk.navigation().difference().get());
        Parts.show(mode, !listing.before().isEmpty());
        restore.setText(Messages.get(shelved().isPresent() ? "editor.restore" : "editor.take-up"));
        Parts.show(statusRow, own);
        Parts.show(copy, desk.writing().canCopyChosen());
        Parts.show(restore, recorded().isPresent());
        Parts.show(back, recorded().isPresent() && shelved().isPresent());
        Parts.show(more, desk.choice().own().edited().isPresent());
    }

    private String name(boolean difference) {
        return difference
                ? Messages.get("ui.code.difference", shown.before())
                : Messages.get(desk.choice().own().edited().isPresent() ? "editor.edit" : "ui.code.source");
    }

    private Optional<Run> recorded() {
        return desk.choice().own().text().map(text -> text instanceof OwnText.Recorded(Run run, var _) ? run : null);
    }

    private Optional<OwnKernel> shelved() {
        return desk.shelf().kernel(desk.choice().kernelId());
    }

    private MenuItem item(String key, Consumer<OwnKernel> action) {
        return Parts.item(Messages.get(key), () -> shelved().ifPresent(action));
    }
}
