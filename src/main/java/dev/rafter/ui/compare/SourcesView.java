package dev.rafter.ui.compare;

import dev.rafter.explain.Contests;
import dev.rafter.model.Contest;
import dev.rafter.model.Source;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import dev.rafter.ui.code.SourcePane;
import dev.rafter.ui.parts.Parts;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Orientation;
import javafx.scene.control.ComboBox;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The sources of two of a comparison's lanes, side by side and as they ran. */
final class SourcesView extends SplitPane {
    /** In less width than this a line of code would fold three times, so one source goes beneath the other. */
    private static final double SIDE_BY_SIDE = 600;

    private final Side left = new Side("compare-left", Messages.get("contest.ui.left"));
    private final Side right = new Side("compare-right", Messages.get("contest.ui.right"));

    private record Listed(String name, Source source) {}

    private static final class Side extends VBox {
        private final ComboBox<Listed> list = new ComboBox<>();

        Side(String id, String spoken) {
            super(6);
            var source = new SourcePane(id + "-source", spoken);
            list.setId(id);
            list.setAccessibleText(spoken);
            list.setMaxWidth(Double.MAX_VALUE);
            list.setConverter(Parts.naming(
                    listed -> listed.name() + " · " + listed.source().file()));
            list.valueProperty()
                    .subscribe(listed ->
                            Optional.ofNullable(listed).map(Listed::source).ifPresent(source::show));
            VBox.setVgrow(source, Priority.ALWAYS);
            getStyleClass().add("compare-source");
            setMinSize(0, 0);
            getChildren().addAll(list, source);
        }

        void offer(List<Listed> all, int usual) {
            if (!all.isEmpty() && !list.getItems().equals(all)) {
                Listed before = list.getValue();
                list.getItems().setAll(all);
                list.setValue(all.stream()
                        .filter(listed -> listed.equals(before))
                        .findFirst()
                        .orElse(all.get(Math.min(usual, all.size() - 1))));
            }
        }
    }

    SourcesView() {
        getItems().addAll(left, right);
        widthProperty()
                .subscribe(width -> setOrientation(
                        width.doubleValue() < SIDE_BY_SIDE ? Orientation.VERTICAL : Orientation.HORIZONTAL));
    }

    /** At first, the serial code beside the one after it. */
    void show(Study study, Contest contest) {
        List<Listed> all = contest.lanes().stream()
                .flatMap(lane ->
                        study.sourceOf(lane.first()).map(source -> new Listed(Contests.name(lane), source)).stream())
                .toList();
        int serial = contest.serial().map(contest.lanes()::indexOf).orElse(0);
        left.offer(all, serial);
        right.offer(all, serial + 1);
    }
}
