package dev.rafter.kernels;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects comparisons of a result with its reference, and the kernel's own figures. */
public final class Answer {
    private final Map<String, Double> results = new TreeMap<>();
    private @Nullable Mismatch mismatch;
    private @Nullable String printout;

    /**
     * The first value that was out of tolerance.
     *
     * @param figure its name, if it has one instead of an index
     */
    public record Mismatch(long index, @Nullable String figure, double expected, double actual) {}

    /** Written so that a NaN never passes. */
    public void expect(long index, double expected, double actual, double tolerance) {
        if (mismatch == null && !(Math.abs(actual - expected) <= tolerance)) {
            mismatch = new Mismatch(index, null, expected, actual);
        }
    }

    /** The same for a figure with a name, whose {@code error} the caller has measured. */
    public void expect(String figure, double expected, double actual, double error, double tolerance) {
        if (mismatch == null && !(error <= tolerance)) {
            mismatch = new Mismatch(0, figure, expected, actual);
        }
    }

    /** Holds a figure against its reference, within a relative tolerance, and adds it to the results. */
    public Answer verified(String figure, double expected, double actual, double tolerance) {
        expect(figure, expected, actual, Math.abs((actual - expected) / expected), tolerance);
        return with(figure, actual);
    }

    /** Adds a figure that lets people compare runs by eye. */
    public Answer with(String name, double value) {
        if (Double.isFinite(value)) {
            results.put(name, value);
        }
        return this;
    }

    /** Adds a result that is no number, such as a tree. It is shown in a fixed-width font, and is the same in every language. */
    public Answer printing(String text) {
        printout = text;
        return this;
    }

    public Optional<String> printout() {
        return Optional.ofNullable(printout);
    }

    public Optional<Mismatch> mismatch() {
        return Optional.ofNullable(mismatch);
    }

    public Map<String, Double> results() {
        return Map.copyOf(results);
    }
}
