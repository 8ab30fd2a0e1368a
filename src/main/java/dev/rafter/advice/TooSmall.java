package dev.rafter.advice;

import dev.rafter.model.Bound;
import dev.rafter.model.Finding;
import java.util.Map;
import java.util.Optional;

/** The run is so short that starting its loops, or its threads, takes much of the time. */
final class TooSmall implements Rule {
    /** A vector loop's scalar head and tail, a mispredicted exit and the call itself cost some tens of nanoseconds. */
    private static final double SECONDS = 0.5e-6;

    /** Handing work to spinning threads and hearing back costs about a microsecond. */
    static final double THREADED_SECONDS = 5e-6;

    @Override
    public Optional<Finding> examine(Evidence evidence) {
        boolean brief = evidence.time() < (evidence.threads() > 1 ? THREADED_SECONDS : SECONDS);
        return brief && evidence.share() < Bound.NEAR
                ? Optional.of(new Finding(
                        "too-small", evidence.gain(evidence.boundWith(evidence::bytesAt)), null, null, null, Map.of()))
                : Optional.empty();
    }
}
