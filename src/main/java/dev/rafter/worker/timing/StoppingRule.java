package dev.rafter.worker.timing;

import dev.rafter.model.Samples;
import java.util.ArrayList;
import java.util.List;

/** Decides when there are enough samples: once their median is stable, or the budget is spent. */
public final class StoppingRule {
    /** A median needs three samples to shrug off one bad one. */
    static final int LEAST_SAMPLES = 3;

    /** Keeps a study small. Batches are sized so that this many fill the budget. */
    static final int MOST_SAMPLES = 50;

    /** The medians of the two halves of the samples must agree this well. */
    private static final double STABLE = 0.01;

    /** How far the budget may be overrun for the sake of the least samples. */
    private static final double OVERRUN = 14;

    private final double budgetSeconds;
    private final List<Double> samples = new ArrayList<>();
    private double elapsed;

    public StoppingRule(double budgetSeconds) {
        this.budgetSeconds = budgetSeconds;
    }

    public void add(double secondsPerCall, double batchSeconds) {
        samples.add(secondsPerCall);
        elapsed += batchSeconds;
    }

    public boolean done() {
        int count = samples.size();
        if (count < LEAST_SAMPLES) {
            return count > 0 && elapsed + elapsed / count > OVERRUN * budgetSeconds;
        }
        return count >= MOST_SAMPLES
                || elapsed >= budgetSeconds
                || (count >= 10 && elapsed >= budgetSeconds / 2 && stable());
    }

    double fraction() {
        return Math.min(1, Math.min(elapsed / budgetSeconds, (double) samples.size() / LEAST_SAMPLES));
    }

    List<Double> samples() {
        return List.copyOf(samples);
    }

    private boolean stable() {
        int half = samples.size() / 2;
        double early = Samples.median(samples.subList(0, half));
        double late = Samples.median(samples.subList(half, samples.size()));
        return Math.abs(late / early - 1) <= STABLE;
    }
}
