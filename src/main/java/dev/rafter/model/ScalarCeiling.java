package dev.rafter.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A lower ceiling, for arithmetic on long numbers. The integer roof is for vectors of 32 bits, but no vector operation
 * gives the upper half of a 64-bit product, or hands a carry from lane to lane.
 */
public record ScalarCeiling(double operations, double perSecond) {
    /** Of the run's operations, this share must be in loops of wide products. */
    private static final double PRODUCTS = 0.1;

    /** And this share in those and in loops that hand a whole number on, such as a carry. */
    private static final double SCALAR = 0.5;

    /** Empty unless the run has been counted, and most of its operations are of that kind. */
    public static Optional<ScalarCeiling> of(Machine machine, Run run, int threads) {
        Counts counts = run.counts();
        Census census = counts == null ? null : counts.census();
        Double operations = run.operations().get(Precision.INT);
        if (counts == null || census == null || operations == null) {
            return Optional.empty();
        }
        boolean holds = share(counts, census, Loop::wideProducts) >= PRODUCTS
                && share(counts, census, loop -> loop.wideProducts() || loop.carried() == Loop.Carried.RECURRENCE)
                        >= SCALAR;
        return machine.ceiling(Precision.INT, Ceiling.SCALAR, threads)
                .filter(_ -> holds)
                .map(roof -> new ScalarCeiling(operations, roof.perSecond()));
    }

    private static double share(Counts counts, Census census, Predicate<Loop> chosen) {
        List<Loop> loops = counts.loops().stream().filter(chosen).toList();
        return census.lines().stream()
                        .filter(line -> loops.stream().anyMatch(loop -> loop.covers(line.line())))
                        .mapToDouble(line -> line.operations().getOrDefault(Precision.INT, 0.0))
                        .sum()
                / census.lines().stream()
                        .mapToDouble(Census.Line::operationCount)
                        .sum();
    }

    public double seconds() {
        return operations / perSecond;
    }
}
