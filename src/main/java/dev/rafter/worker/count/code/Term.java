package dev.rafter.worker.count.code;

import org.jspecify.annotations.Nullable;

/**
 * An index or a place in memory, as an expression that holds throughout a loop: a base, plus an offset, plus a step for
 * each iteration. Equal terms mean the same value or place. Null stands for one that follows no such rule.
 */
record Term(String base, long offset, long step) {
    static Term fixed(String name) {
        return new Term(name, 0, 0);
    }

    static Term constant(long value) {
        return new Term("", value, 0);
    }

    static @Nullable Term sum(@Nullable Term left, @Nullable Term right) {
        if (left == null || right == null) {
            return null;
        }
        String plus = left.base.isEmpty() || right.base.isEmpty() ? "" : "+";
        return new Term(left.base + plus + right.base, left.offset + right.offset, left.step + right.step);
    }

    static @Nullable Term product(@Nullable Term left, @Nullable Term right) {
        if (left == null || right == null) {
            return null;
        }
        if (right.base.isEmpty()) {
            long factor = right.offset;
            String base = left.base.isEmpty() ? "" : factor + "*(" + left.base + ")";
            return new Term(base, factor * left.offset, factor * left.step);
        }
        return left.base.isEmpty() ? product(right, left) : opaque("*", left, right);
    }

    /** The result of any other operation, which is known only if its operands stand still. */
    static @Nullable Term opaque(String operator, @Nullable Term left, @Nullable Term right) {
        return left == null || right == null || left.step != 0 || right.step != 0
                ? null
                : fixed(operator + "(" + left + "," + right + ")");
    }

    /** The place of an element. Either the index may move, or the row, as in a walk down a column. */
    static @Nullable Term element(@Nullable Term array, @Nullable Term index) {
        if (array == null || index == null || (array.step != 0 && index.step != 0)) {
            return null;
        }
        return array.step == 0
                ? new Term(array + "[" + index.base + "]", index.offset, index.step)
                : new Term(array.base + "[" + index + "]", array.offset, array.step);
    }

    /** What the next iteration calls the same place: this one's {@code x[i]} is its {@code x[i - 1]}. */
    Term inNextIteration() {
        return new Term(base, offset - step, step);
    }
}
