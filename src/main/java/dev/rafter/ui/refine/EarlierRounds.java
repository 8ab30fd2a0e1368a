package dev.rafter.ui.refine;

import dev.rafter.explain.Rounds;
import dev.rafter.model.Comparison;
import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.parts.Parts;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;

/** The foot of the Refine pane: each change that was kept, as a link to the round before it. */
record EarlierRounds(Desk desk, EditCards edits) {
    Optional<Node> of(List<Comparison> kept) {
        if (kept.isEmpty()) {
            return Optional.empty();
        }
        VBox box = Parts.styled(new VBox(Parts.heading(Messages.get("ui.refine.earlier"))), "earlier");
        List<Run> rounds = desk.study().rounds(kept.getLast().before());
        List<String> ids = rounds.stream().map(Run::id).toList();
        int leftOut = ids.lastIndexOf(kept.getFirst().before().id());
        if (kept.size() == Decisions.MOST_EARLIER && leftOut > 0) {
            box.getChildren()
                    .add(Parts.link(
                            "rounds-before",
                            Messages.get("compare.rounds-before", leftOut),
                            () -> desk.select(ids.get(leftOut))));
        }
        for (Comparison comparison : kept) {
            int round = ids.lastIndexOf(comparison.before().id()) + 1;
            Hyperlink change = Parts.link(
                    "round-" + round,
                    Rounds.change(comparison),
                    () -> desk.select(comparison.before().id()));
            change.setWrapText(true);
            var words = new VBox(change, Parts.paragraph(Rounds.outcome(comparison), "muted"));
            words.getChildren().addAll(edits.kept(comparison.after()));
            box.getChildren().add(Parts.row(Parts.label(Integer.toString(round)), words));
        }
        return Optional.of(box);
    }
}
