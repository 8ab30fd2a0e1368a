package dev.rafter.worker.count.code;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an operand without running the code.
 *
 * @param name the variable or field that it was read from, or for a row, that of its matrix
 * @param paths for each place whose value at the head of the loop flows into this one, the floating-point operations on
 *     the longest way
 */
record Value(@Nullable String name, @Nullable Term term, Map<Term, Integer> paths) {
    static final Value UNKNOWN = new Value(null, null, Map.of());

    static Value computed(@Nullable Term term, List<Value> operands, int operations) {
        var paths = new HashMap<Term, Integer>();
        for (Value operand : operands) {
            operand.paths.forEach((source, length) -> paths.merge(source, length + operations, Math::max));
        }
        return new Value(null, term, paths);
    }

    /** Where two branches meet. */
    Value or(Value other) {
        return new Value(
                Objects.equals(name, other.name) ? name : null,
                Objects.equals(term, other.term) ? term : null,
                computed(null, List.of(this, other), 0).paths);
    }
}
