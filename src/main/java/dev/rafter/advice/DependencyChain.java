package dev.rafter.advice;

import dev.rafter.model.Bound;
import dev.rafter.model.Costs;
import dev.rafter.model.Finding;
import dev.rafter.model.Level;
import dev.rafter.model.Loop;
import dev.rafter.model.Site;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Each iteration waits for a result of the one before. */
final class DependencyChain implements Rule {
    private static final double TIME_SHARE = 0.45;

    /** A loop with this many partial results has had the remedy. It is only told again if much is left to gain. */
    private static final int SEVERAL = 4;

    private static final double MUCH = 2.5;

    /** About so many iterations of a loop's next pass can start before this one has ended. */
    private static final double LOOK_AHEAD = 64;

    /** A longer stride leads to another row, and not to the next record. */
    private static final int ROW_BYTES = 256;

    @Override
    public Optional<Finding> examine(Evidence evidence) {
        if (!evidence.waits().explains(Wait.CHAIN, TIME_SHARE)) {
            return Optional.empty();
        }
        return longest(evidence)
                .filter(loop -> loop.iterations() >= LOOK_AHEAD * loop.entries()
                        || evidence.waits().explains(Wait.CHAIN, Bound.NEAR))
                .map(loop -> finding(evidence, loop))
                .filter(finding ->
                        finding.gainUpTo() >= MUCH || finding.figures().getOrDefault("chains", 0.0) < SEVERAL);
    }

    /** The time of all chains. */
    static double seconds(Evidence evidence) {
        return felt(evidence).mapToDouble(loop -> seconds(evidence, loop)).sum();
    }

    /** What is left of that when the processor overlaps each loop's passes as far as it can. */
    static double secondsWithOverlap(Evidence evidence) {
        return felt(evidence).mapToDouble(loop -> overlapped(evidence, loop)).sum();
    }

    /** The time of all chains, were each function on them as quick as an add. */
    static double secondsWithoutFunctions(Evidence evidence) {
        return felt(evidence)
                .mapToDouble(loop -> seconds(evidence, loop)
                        * loop.chainOperations()
                        * evidence.addLatencySeconds()
                        / waitSeconds(evidence, loop))
                .sum();
    }

    /** The time of a loop's chain, if no two of its passes overlap. */
    static double inTurn(Evidence evidence, Loop loop) {
        return loop.iterations() * waitSeconds(evidence, loop) / evidence.parallelism();
    }

    /** Passes that would have taken longer than the run did, one after another, have overlapped. */
    private static double seconds(Evidence evidence, Loop loop) {
        return inTurn(evidence, loop) <= 1.2 * evidence.time() ? inTurn(evidence, loop) : overlapped(evidence, loop);
    }

    private static double overlapped(Evidence evidence, Loop loop) {
        return inTurn(evidence, loop) * loop.iterations() / (loop.iterations() + LOOK_AHEAD * loop.entries());
    }

    static Optional<Loop> longest(Evidence evidence) {
        return felt(evidence).max(Comparator.comparingDouble(loop -> seconds(evidence, loop)));
    }

    /** A chain that even then takes longer than the run did is not in the compiled code. */
    private static Stream<Loop> felt(Evidence evidence) {
        return evidence.loops().stream()
                .filter(loop -> seconds(evidence, loop) > 0 && seconds(evidence, loop) <= 1.2 * evidence.time());
    }

    private static double waitSeconds(Evidence evidence, Loop loop) {
        double add = evidence.addLatencySeconds();
        Loop.Body body = loop.body();
        Costs costs = evidence.costs().orElse(null);
        if (body == null || costs == null) {
            return loop.chainOperations() * add;
        }
        double arithmetic = loop.chainOperations() * add
                + body.chainFunctions().stream()
                        .flatMap(name -> Stream.ofNullable(costs.functions().get(name)))
                        .mapToDouble(function -> Math.max(0, function.latencySeconds() - add))
                        .sum();
        return loop.carried() == Loop.Carried.ADDRESS
                ? Math.max(arithmetic, costs.latencySeconds().getOrDefault(Level.L1, 0.0))
                : arithmetic;
    }

    private static Finding finding(Evidence evidence, Loop loop) {
        var figures = new HashMap<>(Map.of(
                "iterations", loop.iterations() / evidence.parallelism(),
                "waitSeconds", waitSeconds(evidence, loop),
                "chainSeconds", seconds(evidence, loop),
                "seconds", evidence.time(),
                "chains", (double) loop.chains()));
        // The JIT does not turn partial sums into a vector, so a scalar loop stays scalar when it is split.
        // A sum down a column is better mended by swapping the loops, which opens the way to SIMD as well.
        boolean downColumn = loop.carried() == Loop.Carried.REDUCTION
                && loop.entries() >= SEVERAL
                && evidence.hotspots()
                        .steadyLoads(loop)
                        .map(Site::strideBytes)
                        .anyMatch(stride -> stride != null && Math.abs(stride) > ROW_BYTES);
        double bound = downColumn
                ? evidence.waits().boundWithout(evidence::bytesAt, Wait.CHAIN, Wait.SCALAR)
                : Math.max(
                        evidence.waits().boundWithout(evidence::bytesAt, Wait.CHAIN),
                        loop.vector() ? 0 : evidence.scalarCoreSeconds());
        if (downColumn) {
            figures.put("column", 1.0);
        }
        if (loop.iterations() < LOOK_AHEAD * loop.entries() && seconds(evidence, loop) == inTurn(evidence, loop)) {
            figures.put("short", 1.0);
        }
        switch (loop.carried()) {
            case RECURRENCE -> figures.put("recurrence", 1.0);
            case ADDRESS -> figures.put("address", 1.0);
            case NOTHING, REDUCTION -> {}
        }
        Loop.Body body = loop.body();
        return new Finding(
                "dependency-chain",
                evidence.gain(bound),
                loop.line(),
                null,
                body == null ? null : body.variable(),
                figures);
    }
}
