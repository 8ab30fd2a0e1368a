package dev.rafter.ui.refine;

import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.refine.RefineModel.Phase;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The five stages in a row: ticked, current or still to come. */
final class Stepper extends HBox {
    private static final List<String> KEYS =
            List.of("ui.stage.target", "ui.stage.measure", "ui.stage.diagnose", "ui.stage.change", "ui.stage.compare");

    Stepper() {
        getStyleClass().add("stepper");
    }

    void show(Phase phase) {
        getChildren()
                .setAll(IntStream.range(0, KEYS.size())
                        .mapToObj(index -> stage(index, List.of(Phase.values()).indexOf(phase)))
                        .toList());
    }

    private static Node stage(int index, int current) {
        String state = index < current ? "done" : index == current ? "current" : "ahead";
        Label disc =
                index < current ? new Label("", Parts.icon(Feather.CHECK)) : new Label(Integer.toString(index + 1));
        HBox track = Parts.styled(
                new HBox(rail(index > 0), Parts.styled(disc, "disc"), rail(index < KEYS.size() - 1)), "track");
        VBox stage = Parts.styled(new VBox(track, Parts.label(Messages.get(KEYS.get(index)), "name")), "stage", state);
        stage.setMinWidth(0);
        stage.setPrefWidth(0);
        HBox.setHgrow(stage, Priority.ALWAYS);
        return stage;
    }

    private static Region rail(boolean visible) {
        Region rail = Parts.styled(Parts.spacer(), "rail");
        rail.setVisible(visible);
        return rail;
    }
}
