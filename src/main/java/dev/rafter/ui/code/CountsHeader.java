package dev.rafter.ui.code;

import dev.rafter.explain.Names;
import dev.rafter.model.Origin;
import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.parts.Parts;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.layout.HBox;

/** The titles of the columns beside the code, and which run they are of. */
final class CountsHeader extends HBox {
    /** What the code keeps for itself, with its line numbers, before all the columns are shown. */
    private static final double CODE_WIDTH = 440;

    private final Desk desk;
    private final IntegerProperty turns = new SimpleIntegerProperty();
    private final HBox titles = new HBox();
    private final Label caption = Parts.styled(new Label(), "summary");
    private final Hyperlink whatIf;
    private List<Column> shown = List.of();

    CountsHeader(Desk desk, Runnable askWhatIf) {
        this.desk = desk;
        whatIf = Parts.link("what-if-link", Messages.get("editor.what-if"), askWhatIf);
        whatIf.setMinWidth(USE_PREF_SIZE);
        caption.setId("counts-caption");
        getStyleClass().addAll("row", "counts-header");
        getChildren().addAll(titles, caption, Parts.spacer(), whatIf);
    }

    /** Changes when the user asks for another level. */
    ObservableValue<Number> turns() {
        return turns;
    }

    /** Returns the columns that there is room for. */
    List<Column> show(Margin margin, double width) {
        List<Column> all = margin.run()
                .filter(_ -> desk.navigation().counts().get())
                .map(Column::of)
                .orElse(List.of());
        Parts.show(this, !all.isEmpty());
        if (all.isEmpty()) {
            return all;
        }
        Run run = margin.run().orElseThrow();
        boolean brief = all.size() * Column.WIDTH + CODE_WIDTH > width;
        List<Column> columns = brief ? Column.brief(run, turns.get()) : all;
        if (!columns.equals(shown)) {
            shown = columns;
            titles.getChildren()
                    .setAll(columns.stream().map(column -> title(column, brief)).toList());
        }
        int number = desk.study().numberOf(run);
        Origin origin = Objects.requireNonNullElse(run.origins().bytes(), Origin.SIMULATED);
        caption.setText(
                margin.edited()
                        ? Messages.get("editor.counts.edited", number)
                        : Messages.get(brief ? "editor.counts.brief" : "editor.counts", number, Names.origin(origin)));
        return columns;
    }

    private Node title(Column column, boolean brief) {
        boolean turnable = brief && column instanceof Column.Traffic;
        Labeled title = turnable
                ? Parts.link("next-level", column.title() + " ›", () -> turns.set(turns.get() + 1))
                : new Label(column.title());
        title.setTooltip(Parts.tip(column.about() + (turnable ? " " + Messages.get("editor.counts.turn") : "")));
        title.setMinWidth(Column.WIDTH);
        title.setMaxWidth(Column.WIDTH);
        return Parts.styled(title, "count-title", column.style());
    }
}
