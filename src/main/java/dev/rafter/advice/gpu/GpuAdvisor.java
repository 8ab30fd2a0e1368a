package dev.rafter.advice.gpu;

import dev.rafter.advice.PhaseFindings;
import dev.rafter.model.Bound;
import dev.rafter.model.Finding;
import dev.rafter.model.Launch;
import dev.rafter.model.Machine;
import dev.rafter.model.Run;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Applies the GPU rules to a run, and ranks what they find. */
public final class GpuAdvisor {
    /**
     * What the warps do, in the order in which it is worth looking. Only the first group that finds anything is shown:
     * while sectors or passes are wasted, the time says nothing about reuse, and that in turn hides the width of a load
     * and the cost of a function.
     */
    private static final List<List<GpuRule>> PATTERNS = List.of(
            List.of(new UncoalescedAccess(), new BankConflicts(), new Divergence()),
            List.of(new LowReuse(), new LowRegisterReuse(), new LittleWork()),
            List.of(new NarrowAccess(), new ExpensiveMath()));

    private static final List<GpuRule> LAUNCH =
            List.of(new SmallGrid(), new LowOccupancy(), new RegisterSpills(), new SlowFp64());

    private GpuAdvisor() {}

    /** In rank order. Empty only when the run failed, or its launch or its roofs are unknown. */
    public static List<Finding> findings(Machine machine, Run run) {
        return GpuEvidence.of(machine, run)
                .map(evidence -> run.phases().isEmpty() ? rank(evidence) : rankPhases(evidence))
                .orElse(List.of());
    }

    /** Those of one kernel of several. Their answer is only right in the precision that it was verified in. */
    public static List<Finding> ofPhase(Machine machine, Run phase) {
        List<Finding> findings = findings(machine, phase).stream()
                .filter(finding -> !finding.id().equals(Finding.SLOW_FP64))
                .toList();
        return findings.isEmpty()
                ? GpuEvidence.of(machine, phase).map(GpuAdvisor::standing).stream()
                        .toList()
                : findings;
    }

    private static List<Finding> rankPhases(GpuEvidence whole) {
        var findings = new ArrayList<>(PhaseFindings.causes(whole.run()));
        if (!PhaseFindings.explain(whole.run(), findings)) {
            PhaseFindings.standing(
                            whole.run(),
                            phase -> GpuEvidence.of(whole.machine(), phase).map(GpuAdvisor::standing))
                    .filter(standing -> standing.id().equals(Finding.UNEXPLAINED)
                            || findings.stream().allMatch(Finding::hypothetical))
                    .ifPresent(findings::add);
        }
        findings.addAll(worthwhile(List.of(new TransferBound()), whole));
        return List.copyOf(findings);
    }

    private static List<Finding> rank(GpuEvidence evidence) {
        // In a run that is mostly the cost of launching it, what its warps do is no cause.
        List<Finding> tooSmall = worthwhile(List.of(new ShortLaunch()), evidence);
        if (!tooSmall.isEmpty()) {
            return ranked(Stream.concat(worthwhile(List.of(new SmallGrid()), evidence).stream(), tooSmall.stream()));
        }
        Stream<Finding> patterns = PATTERNS.stream()
                .map(rules -> worthwhile(rules, evidence))
                .filter(found -> !found.isEmpty())
                .limit(1)
                .flatMap(List::stream)
                .map(finding -> evidence.onCpu() ? finding.withFigure(Finding.ON_CPU, 1) : finding);
        var findings = new ArrayList<>(ranked(Stream.concat(patterns, worthwhile(LAUNCH, evidence).stream())));
        if (findings.stream().allMatch(Finding::hypothetical)) {
            Finding standing = standing(evidence);
            if (standing.id().equals(Finding.AT_ROOF)) {
                findings.clear();
            }
            findings.add(standing);
        }
        // The copies are no part of the run's time, and would outbid every cause in a kernel that memory bounds.
        findings.addAll(worthwhile(List.of(new TransferBound()), evidence));
        return List.copyOf(findings);
    }

    private static Finding standing(GpuEvidence evidence) {
        double share = evidence.bound().share();
        var finding = new Finding(
                share >= Bound.NEAR ? Finding.AT_ROOF : Finding.UNEXPLAINED,
                Math.max(1, 1 / share),
                null,
                evidence.bound().binding().level(),
                null,
                Map.of("share", share, Launch.BLOCK, (double) evidence.launch().block()));
        if (evidence.launch().warps() == null) {
            finding = finding.withFigure(Finding.NO_WARPS, 1);
        }
        return evidence.onCpu() ? finding.withFigure(Finding.ON_CPU, 1) : finding;
    }

    private static List<Finding> worthwhile(List<GpuRule> rules, GpuEvidence evidence) {
        return rules.stream()
                .flatMap(rule -> rule.examine(evidence).stream())
                .filter(Finding::worthwhile)
                .toList();
    }

    private static List<Finding> ranked(Stream<Finding> findings) {
        return findings.sorted(Comparator.comparingDouble(Finding::gainUpTo).reversed())
                .toList();
    }
}
