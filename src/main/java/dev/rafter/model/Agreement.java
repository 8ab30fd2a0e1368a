package dev.rafter.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An edit's result against round 1's. The run's {@link Run#check()} says whether they agree.
 *
 * @param tolerance the relative difference that was allowed
 * @param compared the names of what was compared: fields, arguments, {@code result()} or the printed output
 * @param leftOut round 1's results that had no counterpart, or that differ from one of its own runs to the next
 * @param values how many numbers were compared
 * @param difference the largest relative difference among them
 * @param obstacle why nothing could be compared, as a sentence
 */
public record Agreement(
        double tolerance,
        List<String> compared,
        List<String> leftOut,
        double values,
        @Nullable Double difference,
        @Nullable String obstacle) {
    public Agreement {
        compared = List.copyOf(compared);
        leftOut = List.copyOf(leftOut);
    }
}
