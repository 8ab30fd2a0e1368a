package dev.rafter.advice;

import dev.rafter.model.Finding;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Some threads have finished, or have not been started, while others still work. */
final class LoadImbalance implements Rule {
    /** Bytecodes are a rough measure of time, so a smaller excess means nothing. */
    private static final double LEAST_EXCESS = 1.2;

    @Override
    public Optional<Finding> examine(Evidence evidence) {
        int threads = Math.min(evidence.threads(), evidence.hardware().threads());
        double excess = threads / evidence.parallelism();
        return evidence.teamwork().filter(_ -> excess >= LEAST_EXCESS).map(team -> {
            double parallel =
                    team.work().stream().mapToDouble(Double::doubleValue).sum();
            double lostAlone = team.serialWork() * (1 - 1.0 / threads);
            double lostWaiting = team.longestPath() - team.serialWork() - parallel / threads;
            double gain = Math.min(excess, evidence.gain(evidence.boundWith(evidence::bytesAt)));
            var figures = new HashMap<>(Map.of("threads", (double) threads, "busyThreads", evidence.parallelism()));
            boolean serial = lostAlone > lostWaiting;
            if (serial) {
                figures.put("serialShare", team.serialWork() / (team.serialWork() + parallel));
            } else {
                figures.put("busiestShare", (team.longestPath() - team.serialWork()) / parallel);
            }
            return new Finding(
                    "load-imbalance",
                    gain,
                    serial ? team.serialLine() : Integer.valueOf(team.line()),
                    null,
                    null,
                    figures);
        });
    }
}
