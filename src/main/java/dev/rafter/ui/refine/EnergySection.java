package dev.rafter.ui.refine;

import dev.rafter.explain.Arithmetic;
import dev.rafter.explain.Energies;
import dev.rafter.explain.Fact;
import dev.rafter.model.Machine;
import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.ui.arithmetic.Explainer;
import dev.rafter.ui.parts.Parts;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** What a run cost in joules, where that is known. */
record EnergySection(Explainer explainer) {
    Optional<Node> of(Machine machine, Run run) {
        List<Fact> facts = Energies.facts(machine, run);
        if (facts.isEmpty()) {
            return Optional.empty();
        }
        VBox box = Parts.styled(new VBox(), "launch");
        box.setId("energy");
        for (Fact fact : facts) {
            box.getChildren()
                    .add(Parts.styled(
                            Parts.row(Parts.paragraph(fact.label(), "term", "muted"), Parts.paragraph(fact.value())),
                            "fact"));
        }
        box.getChildren()
                .add(Parts.link(
                        "energy-formula",
                        Messages.get("energy.formula"),
                        () -> explainer.explain(run, Arithmetic.Topic.ENERGY)));
        return Optional.of(box);
    }
}
