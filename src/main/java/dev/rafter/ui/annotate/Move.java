package dev.rafter.ui.annotate;

import dev.rafter.model.Markup;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a drag would do if it ended now.
 *
 * @param name the key of what to call it in the Undo item
 * @param ghost the outline that stands in for it until then
 * @param tie the middle of the dot that it would be tied to
 */
record Move(
        String name,
        UnaryOperator<Markup> change,
        Shape ghost,
        @Nullable Point2D tie) {
    Move named(String other) {
        return new Move(other, change, ghost, tie);
    }
}
