package dev.rafter.advice.gpu;

import dev.rafter.model.Finding;
import dev.rafter.model.Warps;
import java.util.Map;
import java.util.Optional;

/** Each value read from shared memory feeds only an operation or two, so shared memory is busier than the arithmetic. */
final class LowRegisterReuse implements GpuRule {
    /** A tree of sums, or a tile that is only turned, passes its data through a few times and has nothing to reuse. */
    static final double REREAD = 8;

    /** A multiprocessor does up to four warps' fused multiply-adds in the time of one pass. */
    private static final double INSTRUCTIONS_PER_ACCESS = 2.5;

    private static final double TIME_SHARE = 0.3;

    @Override
    public Optional<Finding> examine(GpuEvidence evidence) {
        Warps warps = evidence.warps();
        double asked = warps.total(Warps.Space.SHARED, Warps.Access::threadBytes);
        // Issued instructions, and not the problem's operations: a tile that overhangs the edge reuses its zeros just
        // as well.
        double arithmetic = warps.instructions()
                - warps.accesses().stream().mapToDouble(Warps.Access::requests).sum();
        double perAccess = arithmetic / warps.total(Warps.Space.SHARED, Warps.Access::requests);
        if (asked < REREAD * evidence.compulsoryBytes()
                || worksInPlace(warps)
                || perAccess > INSTRUCTIONS_PER_ACCESS
                || !evidence.accountsFor(evidence.serving(Warps.Space.SHARED), TIME_SHARE)) {
            return Optional.empty();
        }
        // Larger tiles for each thread also mean larger tiles for each block, and so fewer global requests.
        return evidence.worst(Warps.Space.SHARED, access -> access.store() ? 0 : access.distinctBytes())
                .map(access -> evidence.finding(
                        "low-register-reuse",
                        evidence.gainWith(0),
                        access,
                        Map.of("instructionsPerAccess", perAccess)));
    }

    /** Passes such as those of a scan or an FFT read about once what they store, so however many there are, they reuse nothing. */
    static boolean worksInPlace(Warps warps) {
        double written = warps.total(Warps.Space.SHARED, access -> access.store() ? access.threadBytes() : 0);
        return warps.total(Warps.Space.SHARED, access -> access.store() ? 0 : access.threadBytes()) < 2 * written;
    }
}
