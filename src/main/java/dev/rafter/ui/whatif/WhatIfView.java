package dev.rafter.ui.whatif;

import dev.rafter.explain.WhatIfs;
import dev.rafter.model.Cache;
import dev.rafter.model.Level;
import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** The sizes above, and what they would do below. */
final class WhatIfView extends VBox {
    private final WhatIfModel model;
    private final Button simulate;
    private final Label status = Parts.label("", "muted");
    private final Label problem = Parts.paragraph("", "bad");
    private final VBox answer = Parts.styled(new VBox(), "card", "simulated");

    WhatIfView(WhatIfModel model, String runName) {
        this.model = model;
        getStylesheets()
                .add(Objects.requireNonNull(WhatIfView.class.getResource("/styles/whatif.css"))
                        .toExternalForm());
        simulate = Parts.button("simulate", Messages.get("caches.simulate"), model::ask, "accent");
        problem.setId("cache-problem");
        getChildren()
                .addAll(
                        Parts.paragraph(runName, "headline"),
                        Parts.paragraph(Messages.get("caches.about"), "muted"),
                        sizes(),
                        Parts.row(
                                simulate,
                                Parts.button("real-sizes", Messages.get("caches.reset"), model::reset),
                                status),
                        problem,
                        answer);
    }

    void update() {
        model.askIfWaiting();
        Optional<Run> run = model.run();
        Optional<WhatIfs> known = model.answer();
        problem.setText(run.isEmpty() ? Messages.get("caches.gone") : model.problem());
        simulate.setDisable(model.busy() || !model.canAsk());
        boolean outdated = known.isPresent() && !model.answered();
        status.setText(model.busy() ? Messages.get("caches.busy") : outdated ? Messages.get("caches.outdated") : "");
        answer.setOpacity(outdated ? 0.45 : 1);
        Parts.show(answer, run.isPresent());
        run.ifPresent(shown -> answer.getChildren().setAll(TrafficBars.of(shown, known)));
    }

    private Node sizes() {
        GridPane grid = Parts.styled(new GridPane(), "sizes");
        grid.addRow(
                0,
                Parts.heading(Messages.get("caches.cache")),
                Parts.heading(Messages.get("caches.real")),
                Parts.heading(Messages.get("caches.imagined")));
        for (Cache cache : model.caches()) {
            Level level = cache.level();
            var field = new TextField();
            field.setId("size-" + level);
            field.setAccessibleText(Messages.get("caches.field", level));
            field.textProperty().bindBidirectional(model.typed(level));
            field.setOnAction(_ -> model.ask());
            Button halve = Parts.button("halve-" + level, Messages.get("caches.halve"), () -> model.scale(cache, 0.5));
            Button twice = Parts.button("double-" + level, Messages.get("caches.double"), () -> model.scale(cache, 2));
            halve.setAccessibleText(halve.getText() + " " + level);
            twice.setAccessibleText(twice.getText() + " " + level);
            grid.addRow(
                    grid.getRowCount(),
                    Parts.label(level.name(), "strong"),
                    Parts.label(Messages.get("caches.size", WhatIfModel.words(cache.bytes()), cache.copies())),
                    Parts.row(field, halve, twice));
        }
        return grid;
    }
}
