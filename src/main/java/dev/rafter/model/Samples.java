package dev.rafter.model;

import java.util.Arrays;
import java.util.List;

/** Order statistics of repeated timings. */
public final class Samples {
    private static final double LOW = 0.1;
    private static final double HIGH = 0.9;

    private Samples() {}

    public static double median(List<Double> samples) {
        return quantile(samples, 0.5);
    }

    /** Half the range of the middle 80% of the samples, as a fraction of their median: the "±" beside a time. */
    public static double spread(List<Double> samples) {
        double[] sorted = sorted(samples);
        return (quantile(sorted, HIGH) - quantile(sorted, LOW)) / 2 / quantile(sorted, 0.5);
    }

    /** Where the range of {@link #spread} starts. */
    public static double low(List<Double> samples) {
        return quantile(samples, LOW);
    }

    public static double high(List<Double> samples) {
        return quantile(samples, HIGH);
    }

    /** Interpolates linearly between the two nearest samples. */
    public static double quantile(List<Double> samples, double fraction) {
        return quantile(sorted(samples), fraction);
    }

    private static double[] sorted(List<Double> samples) {
        var sorted = new double[samples.size()];
        Arrays.setAll(sorted, samples::get);
        Arrays.sort(sorted);
        return sorted;
    }

    private static double quantile(double[] sorted, double fraction) {
        double position = fraction * (sorted.length - 1);
        int below = (int) position;
        int above = Math.min(below + 1, sorted.length - 1);
        return sorted[below] + (position - below) * (sorted[above] - sorted[below]);
    }
}
