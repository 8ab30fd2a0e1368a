package dev.rafter.ui.whatif;

import dev.rafter.explain.WhatIfs;
import dev.rafter.model.Level;
import dev.rafter.model.Run;
import dev.rafter.model.WhatIf;
import dev.rafter.text.Messages;
import dev.rafter.text.Units;
import dev.rafter.ui.parts.Parts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** The bytes at each level as they are, each above the bytes as they would be. */
final class TrafficBars {
    private TrafficBars() {}

    static List<Node> of(Run run, Optional<WhatIfs> answer) {
        Map<Level, Double> now = run.bytes().levels();
        Map<Level, Double> then = Optional.ofNullable(run.whatIf())
                .filter(_ -> answer.isPresent())
                .map(WhatIf::bytes)
                .orElse(Map.of());
        double most =
                Stream.concat(now.values().stream(), then.values().stream()).reduce(1.0, Math::max);
        GridPane grid = Parts.styled(new GridPane(), "traffic");
        now.forEach((level, bytes) -> {
            Label name = Parts.label(level.name(), "strong");
            grid.add(name, 0, grid.getRowCount());
            bar(grid, grid.getRowCount() - 1, "now", level, bytes, most);
            if (answer.isPresent()) {
                bar(grid, grid.getRowCount(), "then", level, then.getOrDefault(level, 0.0), most);
            }
        });
        var nodes = new ArrayList<Node>(List.of(Parts.heading(Messages.get("caches.traffic")), grid));
        List<String> sentences = answer.map(WhatIfs::sentences).orElse(List.of(Messages.get("caches.unasked")));
        for (int i = 0; i < sentences.size(); i++) {
            nodes.add(Parts.paragraph(sentences.get(i), i < sentences.size() - 1 ? "strong" : "muted"));
        }
        return nodes;
    }

    private static void bar(GridPane grid, int row, String when, Level level, double bytes, double most) {
        ProgressBar bar = Parts.styled(new ProgressBar(bytes / most), when);
        bar.setMaxWidth(Double.MAX_VALUE);
        GridPane.setHgrow(bar, Priority.ALWAYS);
        Label figure = Parts.label(Units.traffic(bytes), "bytes", when);
        figure.setId(when + "-" + level);
        grid.add(Parts.label(Messages.get("caches.when." + when), "muted", "small", when), 1, row);
        grid.add(bar, 2, row);
        grid.add(figure, 3, row);
    }
}
