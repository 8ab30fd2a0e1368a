package dev.rafter.ui.parts;

import java.util.Locale;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Controls as Rafter uses them. Each takes text that is already worded. */
public final class Parts {
    public static final PseudoClass INVALID = PseudoClass.getPseudoClass("danger");

    private Parts() {}

    public static <N extends Node> N styled(N node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    /** A label that is never cut short. */
    public static Label label(String text, String... styles) {
        var label = styled(new Label(text), styles);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    /** The label of a control. An underscore marks its mnemonic. */
    public static Label labelFor(Node control, String text) {
        Label label = label(text, "muted");
        label.setMnemonicParsing(true);
        label.setLabelFor(control);
        return label;
    }

    /** Text that wraps, and takes no room while it is empty. */
    public static Label paragraph(String text, String... styles) {
        var label = styled(new Label(text), styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.visibleProperty().bind(label.textProperty().isNotEmpty());
        label.managedProperty().bind(label.visibleProperty());
        return label;
    }

    public static Label heading(String text) {
        return label(text.toUpperCase(Locale.ROOT), "section");
    }

    public static Button button(String id, String text, Runnable action, String... styles) {
        var button = styled(new Button(text), styles);
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(_ -> action.run());
        return button;
    }

    public static Hyperlink link(String id, String text, Runnable action) {
        var link = new Hyperlink(text);
        link.setId(id);
        link.setOnAction(_ -> action.run());
        return link;
    }

    public static MenuItem item(String text, Runnable action) {
        var item = new MenuItem(text);
        item.setOnAction(_ -> action.run());
        return item;
    }

    public static FontIcon icon(Feather icon, String... styles) {
        return styled(new FontIcon(icon), styles);
    }

    public static Tooltip tip(String text) {
        var tip = new Tooltip(text);
        tip.setWrapText(true);
        tip.setMaxWidth(380);
        // It would swallow the Esc that is meant to stop a run.
        tip.setHideOnEscape(false);
        return tip;
    }

    public static HBox row(Node... children) {
        return styled(new HBox(children), "row");
    }

    public static Region spacer() {
        var spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /** Scrolls up and down only. */
    public static ScrollPane scrolling(Node content) {
        var pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    /** A hidden node gives up its room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Setting the same text again would move the caret of someone who is typing. */
    public static void setText(TextField field, String text) {
        if (!text.equals(field.getText())) {
            field.setText(text);
        }
    }

    public static <T> StringConverter<T> naming(Function<T, String> name) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : name.apply(item);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("only for lists that cannot be edited");
            }
        };
    }
}
