package dev.rafter.ui.present;

import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;

/** What is shown in the chart's place: the code, the contents or the keys. */
record Covers(PresentModel model) {
    /** Lines of the contents on a screen. */
    private static final int MOST_TOPICS = 10;

    List<Node> nodes() {
        return switch (model.cover()) {
            case NONE -> List.of();
            case CODE -> code();
            case CONTENTS -> contents();
            case KEYS -> List.of(title(Messages.get("present.keys")), keys());
        };
    }

    private List<Node> code() {
        Listing listing = model.listing();
        var nodes = new ArrayList<>(List.of(title(listing.title())));
        for (Listing.Row row : listing.page(model.cursor())) {
            String code = row.text().stripLeading();
            // Half the indentation shows the nesting as well, and a line that wraps stays behind it.
            String margin = row.sign() + " ".repeat(1 + (row.text().length() - code.length()) / 2);
            nodes.add(Parts.styled(
                    new HBox(Parts.label(margin), Parts.paragraph(Script.cut(code))),
                    "code",
                    row.kind().name().toLowerCase(Locale.ROOT)));
        }
        return nodes;
    }

    private List<Node> contents() {
        List<Topic> topics = model.contents();
        int first = model.cursor() / MOST_TOPICS * MOST_TOPICS;
        var nodes =
                new ArrayList<>(List.of(title(Messages.get("present.contents", model.cursor() + 1, topics.size()))));
        for (int i = first; i < Math.min(topics.size(), first + MOST_TOPICS); i++) {
            Label line = Parts.paragraph(model.name(topics.get(i)), "topic", i == model.cursor() ? "chosen" : "other");
            line.setMaxWidth(Double.MAX_VALUE);
            nodes.add(line);
        }
        return nodes;
    }

    private Node keys() {
        var grid = Parts.styled(new GridPane(), "keys");
        for (String key : Keys.HELP) {

            grid.addRow(
                    grid.getRowCount(),
                    Parts.label(Messages.get("present.key." + key), "key"),
                    Parts.paragraph(Messages.get("present.key." + key + ".does")));
        }
        return grid;
    }

    private static Node title(String text) {
        return Parts.paragraph(text, "cover-title");
    }
}
