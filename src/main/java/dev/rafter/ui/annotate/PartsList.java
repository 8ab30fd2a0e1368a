package dev.rafter.ui.annotate;

import dev.rafter.chart.Part;
import dev.rafter.model.Markup;
import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.event.Event;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A chart's roofs and points, to show, hide and rename. */
final class PartsList extends VBox {
    private static final double WIDTH = 310;
    /** What its bottom row needs. On a small chart, any more would hide what is being shown and hidden. */
    private static final double NARROWEST = 255;

    private static final double ROW = 26;

    /** Clear of the zoom buttons. */
    private static final double FOOT = 32;

    private final AnnotateModel model;
    private final ListView<Row> list = new ListView<>();
    private final Button showAll;
    private boolean updating;

    private record Row(String key, String name, boolean hidden) {}

    PartsList(AnnotateModel model) {
        this.model = model;
        list.setId("chart-parts");
        list.setAccessibleText(Messages.get("annotate.strip.parts"));
        list.setAccessibleHelp(Messages.get("annotate.hint.listing"));
        list.setPlaceholder(Parts.label(Messages.get("annotate.parts.none"), "muted"));
        list.setFixedCellSize(ROW);
        list.setMinHeight(ROW);
        list.setCellFactory(_ -> new Cell());
        list.getSelectionModel().selectedItemProperty().subscribe((_, row) -> {
            if (row != null && !updating) {
                model.pick(Optional.of(new Subject.Named(row.key())));
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        VBox.setVgrow(list, Priority.ALWAYS);
        showAll = Parts.button(
                "show-all-parts",
                Messages.get("annotate.parts.show-all"),
                () -> {
                    list.requestFocus();
                    model.sight().ifPresent(sight -> model.edits(sight).showAll(sight.hidden()));
                },
                "small");
        var spread = new CheckBox(Messages.get("annotate.spread-bars"));
        spread.setId("spread-bars");
        spread.setTooltip(Parts.tip(Messages.get("annotate.spread-bars.about")));
        spread.selectedProperty().bindBidirectional(model.desk().navigation().spreadBars());
        getChildren().addAll(list, Parts.row(spread, Parts.spacer(), showAll));
        getStyleClass().addAll("over-chart", "parts-list");
        setManaged(false);
        setVisible(false);
        setCursor(Cursor.DEFAULT);
        addEventHandler(MouseEvent.ANY, Event::consume);
        addEventHandler(ScrollEvent.ANY, Event::consume);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                model.listing().set(false);
                event.consume();
            }
        });
    }

    /** Opens it, or brings it up to date. */
    void show(Sight sight, Region chart) {
        Markup markup = sight.figure().marking().markup();
        List<Row> rows = sight.parts().stream()
                .sorted(Comparator.comparing(Part::point))
                .map(part -> new Row(part.key(), Words.name(part, markup), part.hidden()))
                .toList();
        if (!rows.equals(list.getItems())) {
            updating = true;
            int selected = list.getSelectionModel().getSelectedIndex();
            list.getItems().setAll(rows);
            list.getSelectionModel().select(Math.min(selected, rows.size() - 1));
            updating = false;
        }
        showAll.setDisable(rows.stream().noneMatch(Row::hidden));
        boolean opening = !isVisible();
        setVisible(true);
        list.setPrefHeight(ROW * Math.max(2, rows.size()) + 4);
        applyCss();
        double width = Math.clamp(chart.getWidth() / 2, NARROWEST, WIDTH);
        resizeRelocate(chart.getWidth() - width - 6, 4, width, Math.min(prefHeight(width), chart.getHeight() - FOOT));
        if (opening) {
            list.requestFocus();
            list.getSelectionModel().clearSelection();
        }
    }

    void takeFocus() {
        list.requestFocus();
    }

    private void pressed(KeyEvent event) {
        Row row = list.getSelectionModel().getSelectedItem();
        if (row != null && event.getCode() == KeyCode.SPACE) {
            toggle(row);
            event.consume();
        } else if (row != null && event.getCode() == KeyCode.ENTER) {
            rename(row);
            event.consume();
        }
    }

    private void toggle(Row row) {
        model.sight()
                .map(model::edits)
                .ifPresent(edits ->
                        edits.show(row.key(), edits.markup().retouch(row.key()).hidden()));
    }

    private void rename(Row row) {
        model.type(new Subject.Named(row.key()));
    }

    private final class Cell extends ListCell<Row> {
        private final CheckBox shown = new CheckBox();
        private final Label name = new Label();
        private final HBox content;

        Cell() {
            var rename = Parts.styled(new Button(null, Parts.icon(Feather.EDIT_2, "muted")), "rename");
            rename.setAccessibleText(Messages.get("annotate.offer.rename"));
            rename.setTooltip(Parts.tip(Messages.get("annotate.offer.rename")));
            rename.setOnAction(_ -> rename(getItem()));
            shown.setOnAction(_ -> toggle(getItem()));
            // The list itself takes the keys that do the same.
            rename.setFocusTraversable(false);
            shown.setFocusTraversable(false);
            content = Parts.row(shown, name, Parts.spacer(), rename);
            // As wide as the list and no wider, however long the name.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : content);
            setAccessibleText(
                    row == null
                            ? null
                            : Messages.get(
                                    row.hidden() ? "annotate.parts.hidden" : "annotate.parts.shown", row.name()));
            if (row != null) {
                name.setText(row.name());
                shown.setSelected(!row.hidden());
                shown.setAccessibleText(row.name());
            }
        }
    }
}
