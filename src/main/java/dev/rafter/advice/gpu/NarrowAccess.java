package dev.rafter.advice.gpu;

import dev.rafter.model.Finding;
import dev.rafter.model.Warps;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The loads are packed and their values well used, but there are so many that fewer and wider ones would help. */
final class NarrowAccess implements GpuRule {
    private static final double WIDEST = 16;

    private static final double TIME_SHARE = 0.25;

    @Override
    public Optional<Finding> examine(GpuEvidence evidence) {
        List<Warps.Access> accesses = evidence.warps().accesses();
        double requests = accesses.stream().mapToDouble(Warps.Access::requests).sum();
        double asked = accesses.stream().mapToDouble(Warps.Access::threadBytes).sum();
        double width = asked / (Warps.LANES * requests);
        double seconds = evidence.onChip(requests * Warps.PASS_BYTES);
        if (asked < LowRegisterReuse.REREAD * evidence.compulsoryBytes()
                || LowRegisterReuse.worksInPlace(evidence.warps())
                || !(width <= 0.6 * WIDEST)
                || !evidence.accountsFor(seconds, TIME_SHARE)) {
            return Optional.empty();
        }
        return accesses.stream()
                .max(Comparator.comparingDouble(Warps.Access::requests))
                .map(access -> evidence.finding(
                        "narrow-access",
                        evidence.gainWith(seconds * width / WIDEST),
                        access,
                        Map.of(
                                "widthBytes",
                                width,
                                "instructionShare",
                                requests / evidence.warps().instructions())));
    }
}
