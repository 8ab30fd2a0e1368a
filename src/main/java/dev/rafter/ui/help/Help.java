package dev.rafter.ui.help;

import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.parts.Sheet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** Keyboard shortcuts, how to read the chart, and About. */
public final class Help {
    private final Stage owner;

    public Help(Stage owner) {
        this.owner = owner;
    }

    /** The shortcuts are read from the menus, so the list cannot fall behind them. */
    public void shortcuts(List<Menu> menus) {
        GridPane commands = Parts.styled(new GridPane(), "facts");
        menus.stream()
                .flatMap(Help::items)
                .filter(item -> item.getAccelerator() != null)
                .forEach(item -> commands.addRow(
                        commands.getRowCount(),
                        Parts.label(item.getAccelerator().getDisplayText(), "strong"),
                        Parts.label(item.getText().replace("_", ""))));
        var columns =
                Parts.styled(new HBox(commands, Parts.styled(new VBox(topics("ui.help.keys")), "stack")), "columns");
        commands.setMinWidth(Region.USE_PREF_SIZE);
        Sheet.show(owner, Messages.get("ui.help.shortcuts"), new VBox(columns), 700, 520);
    }

    public void chart() {
        Sheet.show(owner, Messages.get("ui.help.chart"), new VBox(topics("ui.help.reading")), 640, 520);
    }

    public void about() {
        String version = Objects.requireNonNullElse(Help.class.getPackage().getImplementationVersion(), "");
        var content = new VBox(
                Parts.label(Messages.get("ui.name") + " " + version, "headline"),
                Parts.paragraph(Messages.get("ui.help.about.text")),
                Parts.paragraph(
                        Messages.get(
                                "ui.help.about.runtime",
                                Runtime.version().toString(),
                                System.getProperty("javafx.version")),
                        "muted"));
        Sheet.show(owner, Messages.get("ui.help.about"), content, 460, 150);
    }

    /** Each line of the message is a title, a bar and a paragraph. */
    private static Node[] topics(String key) {
        return Messages.get(key)
                .lines()
                .map(line -> line.split("\\|", 2))
                .map(topic -> new VBox(Parts.label(topic[0], "strong"), Parts.paragraph(topic[1])))
                .toArray(Node[]::new);
    }

    private static Stream<MenuItem> items(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(Help::items) : Stream.of(item);
    }
}
