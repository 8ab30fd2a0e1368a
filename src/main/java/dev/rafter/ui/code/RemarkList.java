package dev.rafter.ui.code;

import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The errors, the failure or the findings, below the code. Each leads to its line. */
final class RemarkList extends ScrollPane {
    /** The later errors mostly follow from the first. */
    private static final int MOST = 30;

    private final VBox rows = new VBox();
    private final Consumer<Remark> onPick;
    private List<Remark> shown = List.of();

    RemarkList(Consumer<Remark> onPick) {
        this.onPick = onPick;
        setId("remarks");
        setContent(rows);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        // A scroll pane takes its height from its content unwrapped.
        prefViewportHeightProperty().bind(rows.heightProperty());
        setMinHeight(0);
        Parts.show(this, false);
    }

    void show(List<Remark> remarks) {
        if (!remarks.equals(shown)) {
            shown = remarks;
            rows.getChildren()
                    .setAll(remarks.stream().limit(MOST).map(this::row).toList());
            setVvalue(0);
            Parts.show(this, !remarks.isEmpty());
        }
    }

    private Node row(Remark remark) {
        String message = remark.message()
                .strip()
                .lines()
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .collect(Collectors.joining(" · "));
        Hyperlink place = Parts.link(
                "line-" + remark.line(),
                Messages.get("editor.line", Integer.toString(remark.line())),
                () -> onPick.accept(remark));
        place.setMinWidth(USE_PREF_SIZE);
        Parts.show(place, remark.line() > 0);
        HBox row = Parts.styled(
                Parts.row(Gutter.icon(remark.kind()), place, Parts.paragraph(message)),
                "remark",
                remark.kind().style());
        row.setOnMouseClicked(_ -> onPick.accept(remark));
        return row;
    }
}
