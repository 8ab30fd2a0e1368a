package dev.rafter.ui.refine;

import dev.rafter.explain.Arithmetic;
import dev.rafter.explain.Phases;
import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.ui.arithmetic.Explainer;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.parts.Parts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Where a benchmark's time goes: a bar for each phase, of which the selected one opens into its arithmetic. */
record PhaseSection(Desk desk, Explainer explainer) {
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");

    /** A shorter phase takes one line until it is opened. */
    private static final double NOTABLE = 0.05;

    Optional<Node> of(Run run) {
        List<PhaseRow> rows = PhaseRow.of(desk.study(), run);
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        boolean gains = rows.stream().anyMatch(row -> !row.gain().isEmpty());
        HBox head = Parts.styled(
                Parts.row(
                        Parts.heading(Messages.get(run.launch() == null ? "phases.section" : "phases.section.gpu")),
                        Parts.spacer(),
                        Parts.label(Messages.get("phases.heading.time"), "muted", "time")),
                "titles");
        if (run.launch() != null) {
            head.getChildren().add(Parts.label(Messages.get("phases.heading.block"), "muted", "block"));
        }
        if (gains) {
            head.getChildren().add(Parts.label(Messages.get("phases.heading.gain"), "muted", "change"));
        }
        VBox box = Parts.styled(new VBox(head), "phases");
        box.setId("phases");
        rows.forEach(row -> box.getChildren().add(entry(run, row, gains)));
        Phases.between(run).ifPresent(rest -> box.getChildren().add(Parts.paragraph(rest, "muted", "between")));
        return Optional.of(box);
    }

    private Node entry(Run run, PhaseRow row, boolean gains) {
        String id = row.phase().id();
        boolean open = desk.selection().phaseId().get().equals(Optional.of(id));
        var bar = new ProgressBar(Math.min(1, row.fraction()));
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(bar, Priority.ALWAYS);
        HBox line = Parts.row(
                Parts.styled(new Label(id), "name"),
                bar,
                Parts.label(row.share(), "share"),
                Parts.label(row.time(), "time"));
        if (run.launch() != null) {
            line.getChildren().add(Parts.label(row.block(), "block"));
        }
        if (gains) {
            line.getChildren().add(Parts.label(row.gain(), "change"));
        }
        var face = new VBox(line);
        if (!row.standing().isEmpty() && row.fraction() >= NOTABLE && !open) {
            face.getChildren().add(Parts.styled(new Label(row.standing()), "muted", "standing"));
        }
        Button button = Parts.button("phase-" + id, "", () -> select(run, open ? null : id));
        button.setGraphic(face);
        button.setMinWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setAccessibleText(row.spoken());
        VBox entry = Parts.styled(new VBox(button), "phase");
        entry.pseudoClassStateChanged(OPEN, open);
        if (open) {
            entry.setId("open-phase");
            entry.getChildren().add(details(run, row));
        } else {
            button.setTooltip(Parts.tip(Stream.of(id + ": " + row.about(), row.standing(), row.gainInWords())
                    .filter(text -> !text.isEmpty())
                    .collect(Collectors.joining("\n"))));
        }
        return entry;
    }

    private Node details(Run run, PhaseRow row) {
        VBox box = Parts.styled(
                new VBox(Parts.paragraph(row.standing(), "strong"), Parts.paragraph(row.about())), "details");
        for (Arithmetic line :
                Arithmetic.brief(desk.study().machineOf(run), row.phase().asRunOf(run))) {
            box.getChildren()
                    .add(Parts.styled(
                            Parts.row(
                                    Parts.paragraph(line.label(), "term", "muted"),
                                    Parts.paragraph(
                                            line.formula() + " " + ("= " + line.value()).replace(' ', '\u00a0'))),
                            "fact"));
        }
        box.getChildren()
                .add(Parts.styled(
                        new FlowPane(
                                Parts.link(
                                        "phase-arithmetic",
                                        Messages.get("phases.arithmetic"),
                                        () -> explainer.explainPhase(run, row.phase())),
                                Parts.link("phase-code", Messages.get("phases.code"), () -> {
                                    select(run, row.phase().id());
                                    desk.navigation().showCode(false);
                                })),
                        "links"));
        return box;
    }

    /** The Code tab follows the choice, and must show this run's step. Other settings that the user has typed stay. */
    private void select(Run run, @Nullable String phase) {
        if (!run.step().equals(desk.choice().stepId())) {
            desk.select(run.id());
        }
        desk.selection().selectPhase(phase);
    }
}
