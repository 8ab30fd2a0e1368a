package dev.rafter.kernels;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects comparisons of a result with its reference, and the kernel's own figures. */
public final class Answer {
    private final Map<String, Double> results = new TreeMap<>();
    private @Nullable Mismatch mismatch;

    /** The first value that was out of tolerance. */
    public record Mismatch(long index, double expected, double actual) {}

    /** Written so that a NaN never passes. */
    public void expect(long index, double expected, double actual, double tolerance) {
        if (mismatch == null && !(Math.abs(actual - expected) <= tolerance)) {
            mismatch = new Mismatch(index, expected, actual);
        }
    }

    /** Adds a figure that lets people compare runs by eye. */
    public Answer with(String name, double value) {
        if (Double.isFinite(value)) {
            results.put(name, value);
        }
        return this;
    }

    public Optional<Mismatch> mismatch() {
        return Optional.ofNullable(mismatch);
    }

    public Map<String, Double> results() {
        return Map.copyOf(results);
    }
}
