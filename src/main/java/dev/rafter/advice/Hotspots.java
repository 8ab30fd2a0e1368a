package dev.rafter.advice;

import dev.rafter.model.Census;
import dev.rafter.model.Core;
import dev.rafter.model.Loop;
import dev.rafter.model.Site;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Where in the source a run does its work. */
record Hotspots(Evidence evidence) {
    /** The innermost loop that executes most of the kernel's code. */
    Optional<Loop> busiestLoop() {
        ToDoubleFunction<Loop> work = loop -> evidence.lines().stream()
                .filter(line -> loop.covers(line.line()))
                .mapToDouble(Census.Line::instructions)
                .sum();
        double all = instructions();
        return evidence.loops().stream()
                .max(Comparator.comparingDouble(work).thenComparingDouble(Loop::iterations))
                .filter(loop -> work.applyAsDouble(loop) >= 0.3 * all);
    }

    /** Whether there are uncounted calls, and too little of the kernel's own code to fill the time even at a bytecode a cycle. */
    boolean mostlyInLibraries() {
        Core core = evidence.core().orElse(null);
        return core != null
                && !evidence.uncounted().isEmpty()
                && instructions() / core.clockHertz() < 0.25 * evidence.time();
    }

    /** The loads that a loop makes in every iteration. */
    Stream<Site> steadyLoads(Loop loop) {
        return evidence.sites().stream()
                .filter(site ->
                        !site.store() && loop.covers(site.line()) && site.accesses() >= 0.9 * loop.iterations());
    }

    /** Whether the busiest loop loads several things that stay the same, as {@code a[i][k]} and its rows do in a loop over {@code j}. */
    boolean reloadsInvariants() {
        return busiestLoop()
                .filter(loop -> loop.chains() == 0
                        && steadyLoads(loop)
                                        .filter(site -> Objects.equals(site.strideBytes(), 0L))
                                        .count()
                                > 1)
                .isPresent();
    }

    private double instructions() {
        return evidence.lines().stream().mapToDouble(Census.Line::instructions).sum();
    }

    /** Empty when no line has any of the blame. */
    Optional<Census.Line> worstLine(ToDoubleFunction<Census.Line> blame) {
        return evidence.lines().stream()
                .filter(line -> blame.applyAsDouble(line) > 0)
                .max(Comparator.comparingDouble(blame));
    }

    Optional<Site> worstSite(ToDoubleFunction<Site> blame) {
        return evidence.sites().stream().max(Comparator.comparingDouble(blame));
    }
}
