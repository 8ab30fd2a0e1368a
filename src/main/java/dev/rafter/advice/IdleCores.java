package dev.rafter.advice;

import dev.rafter.model.Finding;
import java.util.Map;
import java.util.Optional;

/** The device has threads that the run does not use. */
final class IdleCores implements Rule {
    @Override
    public Optional<Finding> examine(Evidence evidence) {
        int available = evidence.hardware().threads();
        if (evidence.threads() >= available || evidence.time() < TooSmall.THREADED_SECONDS * 2) {
            return Optional.empty();
        }
        // Code that is waiting, and not at a roof, can gain from every thread; code at a roof only as the roof rises.
        double threadRatio = (double) available / evidence.threads();
        double scaling = evidence.bound().share() >= Evidence.NEAR_ROOF
                        && evidence.bound().binding().level() == null
                ? Math.max(evidence.bestScaling(), 1 / evidence.bound().share())
                : threadRatio;
        return evidence.boundOnAllThreads()
                .map(all -> new Finding(
                        Finding.IDLE_CORES,
                        Math.min(Math.min(threadRatio, scaling), evidence.time() / all.seconds()),
                        null,
                        all.binding().level(),
                        null,
                        Map.of(
                                "threads",
                                (double) evidence.threads(),
                                "available",
                                (double) available,
                                "roofPerSecond",
                                all.binding().roof().perSecond())));
    }
}
