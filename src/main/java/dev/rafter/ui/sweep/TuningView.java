package dev.rafter.ui.sweep;

import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** What a search over threads per block has found so far, and the button that takes its best. */
final class TuningView extends VBox {
    private final SweepModel model;
    private final Label summary = Parts.paragraph("", "strong");
    private final Label detail = Parts.paragraph("");
    private final Label footnote = Parts.paragraph("", "tuning-footnote", "small");
    private final Button use;

    TuningView(SweepModel model) {
        this.model = model;
        summary.setId("tuning-summary");

        use = Parts.button("use-best", "", model::useBest, "accent", "small");
        getStyleClass().add("tuning");
        getChildren().addAll(Parts.row(summary, Parts.spacer(), use), detail);
    }

    /** The details of a comparison of strategies, which are too long to go above its bars. */
    Label footnote() {
        return footnote;
    }

    void update() {
        List<String> sentences = model.tuningSummary();
        summary.setText(sentences.stream().findFirst().orElse(""));
        String rest = sentences.stream().skip(1).collect(Collectors.joining(" "));
        detail.setText(model.showsStrategies() ? "" : rest);
        footnote.setText(model.showsStrategies() ? rest : "");
        Parts.show(this, !sentences.isEmpty());
        Optional<Run> best = model.bestToUse();
        best.ifPresent(run -> use.setText(
                run.block().isPresent()
                        ? Messages.get(
                                "ui.tune.use", Integer.toString(run.block().orElseThrow()))
                        : Messages.get("phases.use")));
        Parts.show(use, best.isPresent());
    }
}
