package dev.rafter.advice.gpu;

import dev.rafter.model.Finding;
import dev.rafter.model.Warps;
import java.util.Map;
import java.util.Optional;

/** The warps ask global memory for the same data again and again, and serving those requests takes the time. */
final class LowReuse implements GpuRule {
    /** A stencil asks for each value a few times, and the caches answer that at no cost. */
    private static final double REFETCHED = 4;

    /** Arithmetic instructions for each request, from which on the requests no longer hold it up. */
    private static final double FED = 4;

    private static final double TIME_SHARE = 0.2;

    @Override
    public Optional<Finding> examine(GpuEvidence evidence) {
        double asked = evidence.warps().total(Warps.Space.GLOBAL, Warps.Access::threadBytes);
        double requests = evidence.warps().total(Warps.Space.GLOBAL, Warps.Access::requests);
        if (asked < REFETCHED * evidence.compulsoryBytes()
                || evidence.warps().instructions() - requests > FED * requests
                || !evidence.accountsFor(evidence.serving(Warps.Space.GLOBAL), TIME_SHARE)) {
            return Optional.empty();
        }
        return evidence.worst(Warps.Space.GLOBAL, access -> access.store() ? 0 : access.transactions())
                .map(access -> evidence.finding(
                        "low-reuse",
                        evidence.gainWith(evidence.serving(Warps.Space.SHARED)),
                        access,
                        Map.of(
                                "requestedBytes", evidence.warps().requestedBytes(),
                                "compulsoryBytes", evidence.compulsoryBytes())));
    }
}
