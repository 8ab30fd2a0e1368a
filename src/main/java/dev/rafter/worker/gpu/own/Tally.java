package dev.rafter.worker.gpu.own;

import dev.rafter.model.Agreement;
import dev.rafter.model.Check;
import dev.rafter.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares results with round 1's, value by value, and keeps the score. */
final class Tally {
    private final @Nullable Double chosenTolerance;
    private final List<String> compared = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();
    private double tolerance;
    private double values;
    private double largest;
    private @Nullable Mismatch mismatch;

    /** The first value that was out of tolerance, or the length if that differs. {@code place} is such as {@code y[3]}. */
    record Mismatch(String array, String place, String actual, String expected, boolean inLength) {}

    /** With no tolerance, each array has that of the coarser of its two types. */
    Tally(@Nullable Double tolerance) {
        chosenTolerance = tolerance;
        this.tolerance = tolerance == null ? 0 : tolerance;
    }

    void leaveOut(String name) {
        leftOut.add(name);
    }

    /** Returns whether the two agree. Where either is declared to hold partial sums, their totals must. */
    boolean compare(Values first, Values edit) {
        boolean partial = first.array().partial() || edit.array().partial();
        Values expected = new Values(first.array(), first.memory(), partial);
        Values actual = new Values(edit.array(), edit.memory(), partial);
        Layout.Array array = actual.array();
        double allowed = chosenTolerance != null
                ? chosenTolerance
                : Math.max(
                        array.element().tolerance(), expected.array().element().tolerance());
        tolerance = Math.max(tolerance, allowed);
        compared.add(array.name());
        long count = expected.count();
        if (actual.count() != count) {
            mismatch = Objects.requireNonNullElse(
                    mismatch,
                    new Mismatch(
                            array.name(),
                            Messages.get("cuda.length-of", array.name()),
                            Long.toString(actual.count()),
                            Long.toString(count),
                            true));
            return false;
        }
        values += (double) count;
        double typical = expected.typical();
        boolean agrees = true;
        for (long i = 0; i < count; i++) {
            double difference = difference(expected.at(i), actual.at(i), typical);
            largest = Math.max(largest, difference);
            agrees &= difference <= allowed;
            if (!agrees && mismatch == null) {
                mismatch = new Mismatch(
                        array.name(),
                        partial ? Messages.get("cuda.total", array.name()) : array.name() + "[" + i + "]",
                        array.element().text(actual.at(i)),
                        expected.array().element().text(expected.at(i)),
                        false);
            }
        }
        return agrees;
    }

    Optional<Mismatch> mismatch() {
        return Optional.ofNullable(mismatch);
    }

    Check check() {
        return mismatch != null ? Check.FAILED : compared.isEmpty() ? Check.NONE : Check.PASSED;
    }

    /** {@code obstacle} is said only if nothing was compared. */
    Agreement agreement(String obstacle) {
        boolean none = compared.isEmpty();
        return new Agreement(
                tolerance,
                compared,
                leftOut,
                values,
                none || !Double.isFinite(largest) ? null : largest,
                none ? obstacle : null);
    }

    /** A NaN or an infinity agrees only with its like. */
    static double difference(double expected, double actual, double typical) {
        if (expected == actual || (Double.isNaN(expected) && Double.isNaN(actual))) {
            return 0;
        }
        return Double.isFinite(expected) && Double.isFinite(actual)
                ? Math.abs(actual - expected) / Math.max(typical, Math.max(Math.abs(expected), Math.abs(actual)))
                : Double.POSITIVE_INFINITY;
    }
}
