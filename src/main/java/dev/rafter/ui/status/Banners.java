package dev.rafter.ui.status;

import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Notices;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.parts.Refresh;
import javafx.scene.Node;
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

    private Node banner(Notices.Notice notice) {
        ScrollPane message = Parts.scrolling(Parts.paragraph(notice.message(), "message"));
        HBox.setHgrow(message, Priority.ALWAYS);
        HBox banner = Parts.row(Parts.icon(notice.failure() ? Feather.ALERT_CIRCLE : Feather.INFO), message);
        Runnable retry = notice.retry();
        if (retry != null) {
            banner.getChildren()
                    .add(Parts.button(
                            "retry",
                            Messages.get("ui.retry"),
                            () -> {
                                notices.dismiss(notice);
                                retry.run();
                            },
                            "small"));
        }
        banner.getChildren()
                .add(Parts.button("dismiss", Messages.get("ui.dismiss"), () -> notices.dismiss(notice), "small"));
        return Parts.styled(banner, "banner", notice.failure() ? "failure" : "note");
    }
}
