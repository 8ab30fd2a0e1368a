package dev.rafter.ui;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;

/** What a screen reader would find in a scene. */
final class Spoken {
    private Spoken() {}

    /** The controls that Tab can reach, now or once they are enabled. */
    static List<Node> focusable(Node node) {
        if (!node.isVisible()) {
            return List.of();
        }
        Stream<Node> within = node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(child -> focusable(child).stream())
                : Stream.empty();
        return Stream.concat(Stream.of(node).filter(Node::isFocusTraversable), within)
                .toList();
    }

    /** A field's content and its prompt are no name. */
    static boolean isNamed(Node node) {
        return says(node.getAccessibleText())
                || (node instanceof Labeled labeled && says(labeled.getText()))
                || (node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) instanceof Labeled label
                        && says(label.getText()));
    }

    static String describe(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .limit(4)
                .map(each -> each.getClass().getSimpleName() + (each.getId() == null ? "" : "#" + each.getId()))
                .collect(Collectors.joining(" in "));
    }

    private static boolean says(String text) {
        return text != null && text.chars().anyMatch(Character::isLetterOrDigit);
    }
}
