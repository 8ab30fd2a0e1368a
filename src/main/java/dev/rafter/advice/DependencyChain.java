package dev.rafter.advice;

import dev.rafter.model.Finding;
import java.util.Map;
import java.util.Optional;

/** Each iteration waits for a floating-point result of the one before. */
final class DependencyChain implements Rule {
    @Override
    public Optional<Finding> examine(Evidence evidence) {
        return evidence.limitingChain().map(loop -> {
            // The JIT never vectorises a floating-point reduction, so a scalar loop stays scalar when it is split.
            double bound =
                    Math.max(evidence.boundWith(evidence::bytesAt), loop.vector() ? 0 : evidence.scalarSeconds());
            return new Finding(
                    "dependency-chain",
                    evidence.time() / bound,
                    loop.line(),
                    null,
                    null,
                    Map.of(
                            "iterations",
                            loop.iterations() / evidence.threads(),
                            "waitSeconds",
                            loop.chainOperations() * evidence.addLatencySeconds(),
                            "chainSeconds",
                            evidence.chainSeconds(loop),
                            "chains",
                            (double) loop.chains()));
        });
    }
}
