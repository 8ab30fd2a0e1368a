package dev.rafter.ui.status;

import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Notices;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.parts.Refresh;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The notices, across the top of the panes, until they are dismissed or the next run starts. */
public final class Banners extends VBox {
    private final Notices notices;

    public Banners(Notices notices) {
        this.notices = notices;
        Refresh.on(
                () -> getChildren()
                        .setAll(notices.showing().get().stream()
                                .map(this::banner)
                                .toList()),
                notices.showing());
    }

    static Node banner(String words, boolean failure, Button... buttons) {
        Label text = Parts.paragraph(words, "message");
        ScrollPane message = Parts.scrolling(text);
        // It would otherwise ask for the height of one line, however many the text wraps into.
        message.prefViewportHeightProperty().bind(text.heightProperty());
        HBox.setHgrow(message, Priority.ALWAYS);
        HBox banner = Parts.row(Parts.icon(failure ? Feather.ALERT_CIRCLE : Feather.INFO), message);
        for (Button button : buttons) {
            // A screen reader visits the buttons, and would never come to the words.
            button.setAccessibleHelp(words);
            banner.getChildren().add(button);
        }
        return Parts.styled(banner, "banner", failure ? "failure" : "note");
    }

    private Node banner(Notices.Notice notice) {
        Button dismiss = Parts.button("dismiss", Messages.get("ui.dismiss"), () -> notices.dismiss(notice), "small");
        Runnable retry = notice.retry();
        if (retry == null) {
            return banner(notice.message(), notice.failure(), dismiss);
        }
        Runnable again = () -> {
            notices.dismiss(notice);
            retry.run();
        };
        return banner(
                notice.message(),
                notice.failure(),
                Parts.button("retry", Messages.get("ui.retry"), again, "small"),
                dismiss);
    }
}
