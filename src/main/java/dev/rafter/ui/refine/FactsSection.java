package dev.rafter.ui.refine;

import dev.rafter.explain.Arithmetic;
import dev.rafter.explain.Energies;
import dev.rafter.explain.Fact;
import dev.rafter.explain.Programs;
import dev.rafter.model.Machine;
import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.ui.arithmetic.Explainer;
import dev.rafter.ui.parts.Parts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** A program's command, and what a run cost in joules where that is known. */
record FactsSection(Explainer explainer) {
    Optional<Node> of(Machine machine, Run run) {
        List<Fact> energy = Energies.facts(machine, run);
        List<Fact> facts =
                Stream.concat(Programs.facts(run).stream(), energy.stream()).toList();
        if (facts.isEmpty()) {
            return Optional.empty();
        }
        VBox box = Parts.styled(new VBox(), "launch");
        box.setId("run-facts");
        for (Fact fact : facts) {
            box.getChildren()
                    .add(Parts.styled(
                            Parts.row(Parts.paragraph(fact.label(), "term", "muted"), Parts.paragraph(fact.value())),
                            "fact"));
        }
        if (!energy.isEmpty()) {
            box.getChildren()
                    .add(Parts.link(
                            "energy-formula",
                            Messages.get("energy.formula"),
                            () -> explainer.explain(run, Arithmetic.Topic.ENERGY)));
        }
        return Optional.of(box);
    }
}
