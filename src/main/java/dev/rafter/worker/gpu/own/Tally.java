package dev.rafter.worker.gpu.own;

import dev.rafter.model.Agreement;
import dev.rafter.model.Check;
import dev.rafter.text.Messages;
import java.util.ArrayList;
import java.util.List;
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

    /** The first value that was out of tolerance. {@code place} is such as {@code y[3]}. */
    record Mismatch(String array, String place, String actual, String expected) {}

    /** With no tolerance, each array has that of the coarser of its two types. */
    Tally(@Nullable Double tolerance) {
        chosenTolerance = tolerance;
        this.tolerance = tolerance == null ? 0 : tolerance;
    }

    void leaveOut(String name) {
        leftOut.add(name);
    }

    /** Returns whether the two, which have as many values, agree. */
    boolean compare(Values expected, Values actual) {
        Layout.Array array = actual.array();
        double allowed = chosenTolerance != null
                ? chosenTolerance
                : Math.max(
                        array.element().tolerance(), expected.array().element().tolerance());
        tolerance = Math.max(tolerance, allowed);
        compared.add(array.name());
        long count = expected.count();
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
                        array.partial() ? Messages.get("cuda.total", array.name()) : array.name() + "[" + i + "]",
                        array.element().text(actual.at(i)),
                        expected.array().element().text(expected.at(i)));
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
