package dev.rafter.model;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The runs of a sweep over {@link Strategy strategies}, kernel by kernel, each against the first of them: the warp size, if it ran.
 *
 * @param runs those that succeeded, in the order of the strategies
 */
public record StrategyGains(List<Run> runs) {
    /**
     * What one strategy made of one kernel, or of the whole run.
     *
     * @param block null for the whole run
     * @param noise as {@link Comparison#noise} gives it
     * @param sameSize whether it chose the first strategy's size, so that any difference is noise
     */
    public record Gain(
            Strategy strategy,
            Run run,
            @Nullable Integer block,
            double seconds,
            double speedUp,
            double noise,
            boolean withinNoise,
            boolean sameSize) {}

    public StrategyGains {
        runs = List.copyOf(runs);
    }

    /** Empty until a strategy has run. */
    public static Optional<StrategyGains> of(Study study, Sweep sweep) {
        List<Run> runs = study.runsOf(sweep).stream()
                .filter(run -> sweep.variesStrategy()
                        && run.hasRate()
                        && Strategy.of(run).isPresent())
                .sorted(Comparator.comparing(StrategyGains::strategy))
                .toList();
        return runs.isEmpty() ? Optional.empty() : Optional.of(new StrategyGains(runs));
    }

    public static Strategy strategy(Run run) {
        return Strategy.of(run).orElseThrow();
    }

    public Run reference() {
        return runs.getFirst();
    }

    /** Their ids, the longest in the reference first. */
    public List<String> kernels() {
        return reference().rankedPhases().stream().map(Phase::id).toList();
    }

    public List<Gain> ofWhole() {
        return runs.stream()
                .flatMap(run ->
                        gain(run, reference(), run, null, kernels().stream().allMatch(kernel -> sameSize(run, kernel))))
                .toList();
    }

    public List<Gain> ofKernel(String kernel) {
        Run before = reference().phase(kernel).orElseThrow().asRunOf(reference());
        return runs.stream()
                .flatMap(run -> run.phase(kernel).stream()
                        .flatMap(phase ->
                                gain(run, before, phase.asRunOf(run), block(run, kernel), sameSize(run, kernel))))
                .toList();
    }

    private boolean sameSize(Run run, String kernel) {
        return Objects.equals(block(run, kernel), block(reference(), kernel));
    }

    private static @Nullable Integer block(Run run, String kernel) {
        return run.phase(kernel).map(Phase::launch).map(Launch::block).orElse(null);
    }

    private static Stream<Gain> gain(Run run, Run before, Run after, @Nullable Integer block, boolean sameSize) {
        return Comparison.of(before, after).stream()
                .map(compared -> new Gain(
                        strategy(run),
                        run,
                        block,
                        after.time(),
                        compared.speedUp(),
                        Comparison.noise(before, after),
                        sameSize || compared.withinNoise(),
                        sameSize));
    }
}
