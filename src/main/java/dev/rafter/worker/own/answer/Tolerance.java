package dev.rafter.worker.own.answer;

import dev.rafter.text.Units;
import dev.rafter.worker.own.state.Column;
import dev.rafter.worker.own.state.Digest;
import org.jspecify.annotations.Nullable;

/**
 * How far an edit's numbers may be from round 1's.
 *
 * @param chosen by the user, for every type; null for the defaults
 * @param singlePrecision whether round 1 or the edit sums floats, whose error its doubles may then carry
 * @param inputMagnitude the sum of the magnitudes in round 1's smallest input array; zero when it has none
 */
record Tolerance(@Nullable Double chosen, boolean singlePrecision, double inputMagnitude) {
    /** Reordering a sum of ten million doubles moves it by up to 2e-10. Leaving out one of them moves it by 1e-7. */
    static final double DOUBLES = 1e-9;

    /** Reordering a sum of ten million floats moves it by about 1e-4. */
    static final double FLOATS = 1e-3;

    /** What is below this share of the tolerance, beside the numbers it was computed from, is rounding error around zero. */
    private static final double NOISE = 1e-3;

    /**
     * The comparison of two columns.
     *
     * @param largest the largest relative difference up to the first mismatch
     * @param mismatch null when they agree
     */
    record Result(
            double tolerance,
            long values,
            double largest,
            @Nullable Mismatch mismatch) {}

    /** The index is in round 1's column. It is negative when the lengths are what differs. */
    record Mismatch(long index, String expected, String actual) {}

    double of(Column.Kind expected, Column.Kind actual) {
        if (chosen != null) {
            return chosen;
        }
        if (expected == Column.Kind.WHOLE) {
            return 0;
        }
        return singlePrecision || expected == Column.Kind.FLOAT || actual == Column.Kind.FLOAT ? FLOATS : DOUBLES;
    }

    /** A longer column agrees if all that it adds is zeros, which is how rows and counters are padded. */
    Result compare(Column expected, Column actual) {
        double tolerance = of(expected.kind(), actual.kind());
        if (expected.size() == actual.size()) {
            return compare(expected, actual, tolerance, false);
        }
        long filled = expected.size() - Digest.of(expected).zeros();
        return actual.size() > expected.size()
                        && filled > 0
                        && filled == actual.size() - Digest.of(actual).zeros()
                ? compare(expected, actual, tolerance, true)
                : new Result(
                        tolerance, 0, 0, new Mismatch(-1, Units.count((double) expected.size()), Units.count((double)
                                actual.size())));
    }

    /** Of two lone numbers. Infinite when only one of them is a number. */
    double difference(double expected, double actual, double tolerance) {
        return difference(expected, actual, 0, tolerance > DOUBLES ? 0 : NOISE * tolerance * inputMagnitude);
    }

    private Result compare(Column expected, Column actual, double tolerance, boolean padded) {
        Column.Kind kind = expected.kind();
        boolean exact = tolerance == 0 && kind == Column.Kind.WHOLE && actual.kind() == kind;
        Scale scale = Scale.of(expected);
        double largest = 0;
        var theirs = actual.iterator();
        long index = 0;
        for (var ours = expected.iterator(); ours.hasNext(); index++) {
            long want = ours.nextLong();
            if (padded && kind.value(want) == 0) {
                continue;
            }
            long got = theirs.nextLong();
            while (padded && actual.kind().value(got) == 0) {
                got = theirs.nextLong();
            }
            if (want == got && kind == actual.kind()) {
                continue;
            }
            double difference = expected.size() == 1 && kind != Column.Kind.WHOLE
                    ? difference(kind.value(want), actual.kind().value(got), tolerance)
                    : difference(
                            kind.value(want),
                            actual.kind().value(got),
                            scale.typical(),
                            NOISE * Math.min(tolerance, FLOATS) * scale.largest());
            if (exact || difference > tolerance) {
                return new Result(
                        tolerance, index, difference, new Mismatch(index, expected.text(want), actual.text(got)));
            }
            largest = Math.max(largest, difference);
        }
        return new Result(tolerance, index, largest, null);
    }

    private static double difference(double expected, double actual, double typical, double noise) {
        if (Double.compare(expected, actual) == 0 || Math.max(Math.abs(expected), Math.abs(actual)) <= noise) {
            return 0;
        }
        double difference = Math.abs(actual - expected) / Math.max(Math.abs(expected), typical);
        return Double.isNaN(difference) ? Double.POSITIVE_INFINITY : difference;
    }

    /**
     * An element that happens to be near zero has the error of its neighbours, so it is measured against them. The
     * typical size is the geometric mean, which a few huge values do not raise.
     */
    private record Scale(double typical, double largest) {
        static Scale of(Column column) {
            long exponents = 0;
            long count = 0;
            double largest = 0;
            for (var values = column.iterator(); values.hasNext(); ) {
                double size = Math.abs(column.kind().value(values.nextLong()));
                if (size > 0 && size <= Double.MAX_VALUE) {
                    exponents += Math.getExponent(size);
                    count++;
                    largest = Math.max(largest, size);
                }
            }
            return new Scale(count == 0 ? 0 : Math.pow(2, (double) exponents / count), largest);
        }
    }
}
