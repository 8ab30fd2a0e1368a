package dev.rafter.advice.gpu;

import dev.rafter.model.Finding;
import dev.rafter.model.Warps;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** Divides, roots and elementary functions count as one operation each, and keep the FP64 units busy for many. */
final class ExpensiveMath implements GpuRule {
    /** Only their FP64 instructions are known, which are about a third of all that they issue. */
    private static final double TIME_SHARE = 0.2;

    /** How much longer than that they may really take, with the others and with waiting for each other's results. */
    private static final double SLACK = 3;

    @Override
    public Optional<Finding> examine(GpuEvidence evidence) {
        double seconds = evidence.evaluating();
        // A CPU has another library, and functions that hide behind a roof cost nothing.
        if (evidence.onCpu() || evidence.nearRoof() || seconds < TIME_SHARE * evidence.time()) {
            return Optional.empty();
        }
        double share = Math.min(1, seconds / evidence.time());
        return evidence.warps().evaluations().stream()
                .max(Comparator.comparingDouble(Warps.Evaluation::instructions))
                .map(worst -> evidence.finding(
                        "expensive-math",
                        evidence.gainWith(Math.max(evidence.serving(), evidence.time() - SLACK * seconds)),
                        worst.line(),
                        worst.function(),
                        Map.of("instructionsEach", worst.instructions() / worst.calls(), "timeShare", share)));
    }
}
