package dev.rafter.advice;

import dev.rafter.model.Census;
import dev.rafter.model.Finding;
import dev.rafter.model.Level;
import dev.rafter.model.Loop;
import dev.rafter.model.Precision;
import dev.rafter.model.Roof;
import dev.rafter.model.Site;
import java.util.Map;
import java.util.Optional;

/** The run was quicker than its counted work allows, so the JIT has left work out. Its time then measures nothing. */
final class WorkRemoved implements Rule {
    /** Roofs measured on a busy machine can be a third too low, and a real cache can keep what the model's lost. */
    private static final double IMPOSSIBLE = 2.5;

    /** The integer roof is for 32 bits, and a vector holds four times as many bytes. */
    private static final double NARROW_INTEGERS = 4;

    /** A processor can overlap the chains of a loop's passes only if each is shorter than what it looks ahead. */
    private static final double LONG_PASS = 1000;

    @Override
    public Optional<Finding> examine(Evidence evidence) {
        double least = Math.max(
                Math.max(byRoofs(evidence), Wait.FUNCTIONS.estimate(evidence) / IMPOSSIBLE),
                evidence.loops().stream()
                        .filter(loop -> loop.carried() != Loop.Carried.ADDRESS)
                        .filter(loop -> loop.iterations() >= LONG_PASS * loop.entries())
                        .mapToDouble(loop -> DependencyChain.inTurn(evidence, loop))
                        .max()
                        .orElse(0));
        if (least <= IMPOSSIBLE * evidence.time()) {
            return Optional.empty();
        }
        Integer line = evidence.hotspots()
                .worstLine(Census.Line::operationCount)
                .or(() -> evidence.hotspots().worstLine(Census.Line::instructions))
                .map(Census.Line::line)
                .or(() -> evidence.hotspots().worstSite(Site::accesses).map(Site::line))
                .orElse(null);
        return Optional.of(new Finding(
                Finding.WORK_REMOVED, 1, line, null, null, Map.of("seconds", evidence.time(), "leastSeconds", least)));
    }

    /** Of the memory roofs only L1's is certain: the data may have stayed nearer than the model has it. */
    private static double byRoofs(Evidence evidence) {
        double compute = evidence.computeLimits().stream()
                .mapToDouble(limit -> limit.roof() instanceof Roof.Compute roof && roof.precision() == Precision.INT
                        ? limit.seconds() / NARROW_INTEGERS
                        : limit.seconds())
                .max()
                .orElse(0);
        return Math.max(compute, evidence.dataBytes() / evidence.bandwidth(Level.L1, evidence.threads()));
    }
}
