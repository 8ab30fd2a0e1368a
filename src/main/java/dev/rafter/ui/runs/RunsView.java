package dev.rafter.ui.runs;

import dev.rafter.explain.Agreements;
import dev.rafter.explain.Arithmetic.Topic;
import dev.rafter.explain.Names;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.ui.arithmetic.Explainer;
import dev.rafter.ui.desk.Choice;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.parts.AnswerLabel;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.parts.Refresh;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The table under the chart. In the selected row, each figure is a link to its formula. */
public final class RunsView extends StackPane {
    /** Below this width a run's full name no longer fits on a line. */
    private static final double ROOMY = 840;

    private static final double LEAST_NAME = 150;
    private static final double SCROLL_BAR = 12;

    private final Desk desk;
    private final RunsModel model;
    private final Explainer explainer;
    private final TableView<RunRow> table = new TableView<>();
    private final TableColumn<RunRow, RunRow> rate;
    private final TableColumn<RunRow, RunRow> limit;
    private final TableColumn<RunRow, RunRow> share;
    private boolean unitsInCells;
    private boolean withKernel = true;
    private boolean updating;

    public RunsView(Desk desk, RunsModel model, Explainer explainer) {
        this.desk = desk;
        this.model = model;
        this.explainer = explainer;
        column("ui.runs.number", 34, row -> Parts.label(Integer.toString(row.number())));
        TableColumn<RunRow, RunRow> name = column("ui.runs.run", LEAST_NAME, this::name);

        column("ui.runs.time", 100, row -> figure(Names.time(row.run()), row, Topic.TIME));
        rate = column(
                "ui.runs.rate",
                84,
                row -> figure(
                        unitsInCells ? (row.rate() + " " + row.rateUnit()).strip() : row.rate(), row, Topic.RATE));
        limit = column("ui.runs.limit", 112, row -> figure(row.limitedBy(), row, Topic.BOUND));
        share = column("ui.runs.share", 100, row -> figure(row.share(), row, Topic.BOUND));
        column("ui.runs.answer", 92, this::answer);

        table.setId("runs");
        table.setFixedCellSize(26);
        table.setAccessibleText(Messages.get("ui.runs"));
        table.setPlaceholder(Parts.label(Messages.get("ui.runs.none"), "muted"));
        // The constrained resize policies can push the other columns out of sight when the window is resized.
        Refresh.on(
                () -> fill(name),
                table.widthProperty(),
                rate.widthProperty(),
                limit.widthProperty(),
                share.widthProperty());
        Refresh.on(this::revealSelected, table.heightProperty());
        table.getSelectionModel().selectedItemProperty().subscribe((_, row) -> {
            if (!updating && row != null) {
                desk.select(row.run().id());
            }
        });
        table.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        table.setContextMenu(menu());
        getChildren().add(table);
        setMinHeight(96);
        setPrefHeight(170);
        Refresh.on(
                this::update,
                desk.document().study(),
                desk.selection().runId(),
                desk.choice().checked().map(Choice.Checked::device),
                widthProperty().map(width -> width.doubleValue() < ROOMY));
    }

    private void update() {
        updating = true;
        List<RunRow> rows = model.rows();
        boolean oneKernel =
                rows.stream().map(row -> row.run().kernel()).distinct().count() <= 1;
        boolean narrow = getWidth() < ROOMY;
        share.setText(Messages.get(narrow ? "ui.runs.share.short" : "ui.runs.share"));
        share.setPrefWidth(narrow ? 68 : 100);
        boolean gpu = rows.stream().anyMatch(row -> row.run().block().isPresent());
        limit.setPrefWidth(gpu && !narrow ? 140 : 112);
        boolean named = !oneKernel || !(narrow || gpu);
        boolean rebuilt = rows.isEmpty() || !rows.equals(table.getItems()) || named != withKernel;
        if (rebuilt) {
            withKernel = named;
            Optional<String> unit = RunsModel.commonUnit(rows);
            unitsInCells = unit.isEmpty();
            rate.setText(unit.orElseGet(() -> Messages.get("ui.runs.rate")));
            rate.setPrefWidth(unitsInCells ? 118 : unit.equals(Optional.of(Names.rateUnit(Precision.FP64))) ? 66 : 104);
            table.getItems().setAll(rows);
            table.refresh();
        }
        int index = desk.selection().run().map(desk.study()::numberOf).orElse(0) - 1;
        if (index < 0) {
            table.getSelectionModel().clearSelection();
        } else if (rebuilt || index != table.getSelectionModel().getSelectedIndex()) {
            table.getSelectionModel().clearAndSelect(index);
            revealSelected();
        }
        updating = false;
    }

    private void revealSelected() {
        int index = table.getSelectionModel().getSelectedIndex();
        table.layout();
        if (index >= 0 && table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            // The first jump is only estimated. Once the row has been laid out, the second brings all of it in.
            flow.scrollTo(index);
            flow.layout();
            flow.scrollTo(index);
        }
    }

    /** Gives a column all the width that the others leave. */
    private void fill(TableColumn<RunRow, RunRow> column) {
        double others =
                table.getColumns().stream().mapToDouble(TableColumn::getWidth).sum() - column.getWidth();
        column.setPrefWidth(Math.max(LEAST_NAME, table.getWidth() - others - SCROLL_BAR));
    }

    private void pressed(KeyEvent event) {
        switch (event.getCode()) {
            case DELETE, BACK_SPACE -> model.remove();
            case ENTER -> explainAll();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private ContextMenu menu() {
        var explain = new MenuItem(Messages.get("ui.arithmetic.show"));
        explain.setOnAction(_ -> explainAll());
        var remove = new MenuItem(Messages.get("ui.runs.remove"));
        remove.setOnAction(_ -> model.remove());
        var menu = new ContextMenu(explain, remove);
        menu.setOnShowing(_ -> {
            explain.setDisable(desk.selection().run().filter(Run::succeeded).isEmpty());
            remove.setDisable(desk.selection().run().isEmpty());
        });
        return menu;
    }

    private void explainAll() {
        desk.selection().run().ifPresent(run -> explainer.explain(run, null));
    }

    private TableColumn<RunRow, RunRow> column(String key, double width, Function<RunRow, Node> content) {
        var column = new TableColumn<RunRow, RunRow>(Messages.get(key));
        column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
        column.setCellFactory(_ -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable RunRow row, boolean empty) {
                super.updateItem(row, empty);
                setGraphic(row == null ? null : content.apply(row));
                setAccessibleText(
                        getGraphic() instanceof Labeled labeled
                                ? Objects.requireNonNullElse(labeled.getAccessibleText(), labeled.getText())
                                : null);
            }
        });
        column.setPrefWidth(width);
        column.setResizable(false);
        column.setSortable(false);
        column.setReorderable(false);
        table.getColumns().add(column);
        return column;
    }

    /** The first click on a row only selects it. */
    private Node figure(String text, RunRow row, Topic topic) {
        var label = new Label(text);
        label.setTooltip(Parts.tip(row.run().succeeded() ? text + "\n\n" + Messages.get("ui.runs.figure") : text));
        if (row.run().succeeded()) {
            label.getStyleClass().add("figure");
            label.setOnMousePressed(event -> {
                if (event.isPrimaryButtonDown()
                        && row.equals(table.getSelectionModel().getSelectedItem())) {
                    Platform.runLater(() -> explainer.explain(row.run(), topic));
                }
            });
        }
        return label;
    }

    private Node name(RunRow row) {
        String style = row.abandoned() ? "muted" : "plain";
        Label label = Parts.styled(new Label(row.name(withKernel).replace(row.block(), "")), style);
        label.setAccessibleText(row.name(withKernel));
        // A label that is short of room cuts its text, and never its graphic.
        HBox end = Parts.styled(new HBox(Parts.label(row.block(), style)), "name-end");
        label.setGraphic(end);
        label.setGraphicTextGap(0);
        label.setContentDisplay(ContentDisplay.RIGHT);
        label.setTooltip(Parts.tip((row.name(true) + "\n\n" + row.warnings()).strip()));
        if (!row.warnings().isEmpty()) {
            end.getChildren().add(Parts.icon(Feather.ALERT_TRIANGLE, "caution"));
        }
        return label;
    }

    private Node answer(RunRow row) {
        Label label = AnswerLabel.of(row.run(), Names.answer(row.run()));
        Agreements.of(desk.study(), row.run())
                .ifPresent(agreement -> label.setTooltip(
                        Parts.tip((agreement.headline() + "\n\n" + String.join(" ", agreement.details())).strip())));
        return label;
    }
}
