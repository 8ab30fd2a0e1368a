package dev.rafter.ui.compare;

import dev.rafter.explain.ContestTables;
import dev.rafter.explain.Contests;
import dev.rafter.explain.Tabulation;
import dev.rafter.model.Contest;
import dev.rafter.model.Entrant;
import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.parts.Switch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** A comparison's figures at one size, with what it left out. */
final class TablesView extends VBox {
    /** In less than this width, the steps' ids would squeeze the names to a word a line. */
    private static final double ROOM_FOR_STEPS = 600;

    private static final int STEP_COLUMN = 1;

    private final Switch<String> size;
    private final VBox tables = new VBox(6);
    private Optional<Contest> shown = Optional.empty();
    private String picked = "";

    TablesView() {
        super(6);
        size = new Switch<>("compare-size", value -> value, value -> {
            picked = value;
            shown.ifPresent(this::fill);
        });
        getStyleClass().add("compare-tables");
        getChildren().addAll(Parts.row(Parts.labelFor(size, Messages.get("contest.ui.size")), size), tables);
        widthProperty().subscribe((before, now) -> {
            if ((before.doubleValue() < ROOM_FOR_STEPS) != (now.doubleValue() < ROOM_FOR_STEPS)) {
                // The width changes during a layout, which must not lose its nodes.
                Platform.runLater(() -> shown.ifPresent(this::fill));
            }
        });
    }

    void show(Contest contest) {
        if (!shown.equals(Optional.of(contest))) {
            shown = Optional.of(contest);
            fill(contest);
        }
    }

    private void fill(Contest contest) {
        String at = contest.sizes().contains(picked) ? picked : contest.decidingSize();
        size.show(contest.sizes(), at);
        var parts = new ArrayList<Node>();
        // One grid, so that the columns of its groups line up.
        GridPane grid = Parts.styled(new GridPane(), "compare-grid");
        for (Entrant.Code code : ContestTables.groups(contest)) {
            Tabulation table = ContestTables.details(contest, code, at);
            if (grid.getRowCount() == 0) {
                add(
                        grid,
                        table,
                        table.columns().stream().map(Tabulation.Column::heading).toList(),
                        "muted");
            }
            grid.add(
                    Parts.paragraph(Contests.heading(code), "strong"),
                    0,
                    grid.getRowCount(),
                    table.columns().size(),
                    1);
            table.rows().forEach(row -> add(grid, table, row));
        }
        parts.add(grid);
        if (!contest.absent().isEmpty()) {
            parts.add(Parts.paragraph(Messages.get("contest.absent"), "strong"));
            contest.absent().forEach(absence -> parts.add(Parts.paragraph(Contests.absence(absence))));
        }
        Stream.concat(Contests.notes(contest).stream(), Contests.conditions(contest).stream())
                .forEach(note -> parts.add(Parts.paragraph(note, "summary")));
        tables.getChildren().setAll(parts);
    }

    /** Words wrap, and figures keep their width. */
    private void add(GridPane grid, Tabulation table, List<String> cells, String... styles) {
        int row = grid.getRowCount();
        for (int column = 0; column < cells.size(); column++) {
            if (column == STEP_COLUMN && getWidth() < ROOM_FOR_STEPS) {
                continue;
            }
            Label cell =
                    column == 0 ? Parts.paragraph(cells.get(column), styles) : Parts.label(cells.get(column), styles);
            GridPane.setHalignment(cell, table.columns().get(column).figures() ? HPos.RIGHT : HPos.LEFT);
            grid.add(cell, column, row);
        }
    }
}
