package dev.rafter.ui.refine;

import dev.rafter.explain.Difference;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A few lines of source on a card. */
final class Listings {
    /** More would push the verdict out of sight. The Code tab has the whole difference. */
    private static final int MOST_CHANGED_LINES = 4;

    /** About three lines on a card. */
    private static final int MOST_CHARACTERS = 110;

    private Listings() {}

    /** Empty when the study lacks the source, or the source the line. */
    static Optional<Node> excerpt(Study study, Run run, @Nullable Integer line, Runnable onClick) {
        return study.sourceOf(run)
                .map(source -> line == null ? List.<Excerpt>of() : Excerpt.around(source, line))
                .filter(lines -> !lines.isEmpty())
                .map(lines -> box(
                        lines.stream()
                                .map(each -> row(
                                        Integer.toString(each.number()),
                                        each.text(),
                                        each.blamed() ? "marked" : "context")),
                        onClick));
    }

    static List<Node> difference(Difference difference, Runnable onClick) {
        if (difference.lines().isEmpty()) {
            return List.of();
        }
        Node box = box(
                difference.first(MOST_CHANGED_LINES).stream()
                        .map(line -> row(line.sign(), line.text(), line.added() ? "added" : "removed")),
                onClick);
        box.setId("difference");
        return List.of(box, Parts.paragraph(difference.rest(MOST_CHANGED_LINES), "muted", "small"));
    }

    private static Node row(String gutter, String text, String style) {
        String shown = text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "…" : text;
        return Parts.styled(Parts.row(Parts.label(gutter), Parts.paragraph(shown)), style);
    }

    private static Node box(Stream<Node> rows, Runnable onClick) {
        VBox box = Parts.styled(new VBox(rows.toArray(Node[]::new)), "excerpt");
        Tooltip.install(box, Parts.tip(Messages.get("ui.refine.open-source")));
        box.setOnMouseClicked(_ -> onClick.run());
        return box;
    }
}
