package dev.rafter.advice;

import dev.rafter.model.Census;
import dev.rafter.model.Costs;
import dev.rafter.model.Finding;
import java.util.Map;
import java.util.Optional;

/** A branch follows the data, and the processor keeps guessing it wrong. */
final class UnpredictableBranch implements Rule {

    /** A wrong guess also holds up the loads behind it. */
    private static final double SLACK = 1.5;

    @Override
    public Optional<Finding> examine(Evidence evidence) {
        if (!evidence.waits().explains(Wait.BRANCHES, Waits.BRANCH_SHARE)) {
            return Optional.empty();
        }
        double seconds = evidence.waits().waiting(Wait.BRANCHES);
        double bound = Math.max(
                Math.max(evidence.waits().boundWithout(evidence::bytesAt, Wait.BRANCHES), evidence.scalarCoreSeconds()),
                evidence.time() - SLACK * seconds);
        return evidence.hotspots()
                .worstLine(Census.Line::mispredictions)
                .map(line -> new Finding(
                        "unpredictable-branch",
                        evidence.gain(bound),
                        line.line(),
                        null,
                        null,
                        Map.of(
                                "mispredictions", line.mispredictions(),
                                "branchSeconds", seconds,
                                "seconds", evidence.time())));
    }

    /** Far more than the run took, when the JIT has turned the branch into a conditional move. */
    static double seconds(Evidence evidence) {
        return evidence.lines().stream()
                        .mapToDouble(Census.Line::mispredictions)
                        .sum()
                * evidence.costs().map(Costs::mispredictionSeconds).orElse(0.0)
                / evidence.parallelism();
    }
}
