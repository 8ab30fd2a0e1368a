package dev.rafter.advice.gpu;

import dev.rafter.model.Finding;
import dev.rafter.model.Warps;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** The threads that take a branch are scattered over many warps, each of which runs it for a few of its lanes. */
final class Divergence implements GpuRule {
    /** The share of all instructions that packing those threads into whole warps must save. */
    private static final double WASTEFUL = 0.2;

    /** The instructions saved must be this much of the time. Those for addresses and loops come on top. */
    private static final double TIME_SHARE = 0.05;

    @Override
    public Optional<Finding> examine(GpuEvidence evidence) {
        Warps warps = evidence.warps();
        double wasted =
                warps.branches().stream().mapToDouble(Warps.Branch::excess).sum() / warps.instructions();
        double working =
                Math.max(evidence.serving(), Math.max(evidence.issuing(warps.instructions()), evidence.evaluating()));
        boolean hidden = evidence.nearRoof() && working < evidence.unavoidable();
        if (hidden || !(wasted >= WASTEFUL) || !evidence.accountsFor(wasted * working, TIME_SHARE)) {
            return Optional.empty();
        }
        return warps.branches().stream()
                .max(Comparator.comparingDouble(Warps.Branch::excess))
                .map(branch -> evidence.finding(
                        "divergence",
                        evidence.gainWith((1 - wasted) * working),
                        branch.line(),
                        null,
                        Map.of(
                                "divergentShare",
                                branch.divergent() / branch.tests(),
                                "activeShare",
                                warps.activeShare(),
                                "wastedShare",
                                wasted)));
    }
}
