package dev.rafter.advice;

import dev.rafter.model.Level;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The lower ceilings of one run, held against its time and against each other. */
final class Waits {
    /** A wait that is shorter than this share of what runs beside it is hidden, and removing it gains nothing. */
    static final double IN_SIGHT = 0.75;

    /** With this share of the time, wrong guesses are real. Below it the branch may have become a conditional move. */
    static final double BRANCH_SHARE = 0.45;

    /** Costs are measured on typical data, and a kernel's own can be easier. */
    private static final double REFUTED = 3;

    private final Evidence evidence;
    private final Map<Wait, Double> known = new EnumMap<>(Wait.class);

    Waits(Evidence evidence) {
        this.evidence = evidence;
    }

    /** The least time that a wait takes. An estimate well beyond the run's time is refuted, and counts for nothing. */
    double waiting(Wait wait) {
        Double seconds = known.get(wait);
        if (seconds == null) {
            double estimate = wait.estimate(evidence);
            seconds = estimate > (wait == Wait.BRANCHES ? 1.3 : REFUTED) * evidence.time()
                    ? 0
                    : Math.min(estimate, evidence.time());
            known.put(wait, seconds);
        }
        return seconds;
    }

    /** Whether a wait takes this share of the time, and is not hidden behind something that takes longer. */
    boolean explains(Wait wait, double share) {
        return waiting(wait) >= share * evidence.bestTime()
                && waiting(wait) >= IN_SIGHT * boundWithout(evidence::bytesAt, wait);
    }

    /** The bound with this traffic, and with all waits but these. */
    double boundWithout(ToDoubleFunction<Level> traffic, Wait... removed) {
        return Arrays.stream(Wait.values())
                .filter(wait -> !List.of(removed).contains(wait))
                .mapToDouble(this::certain)
                .reduce(
                        Math.max(
                                evidence.boundWith(traffic),
                                evidence.threads() == 1 ? 0 : evidence.boundWith(traffic, 1) / evidence.parallelism()),
                        Math::max);
    }

    /** The part of a wait that is sure to stay when something else is mended. */
    private double certain(Wait wait) {
        return switch (wait) {
            case CHAIN -> Math.min(waiting(wait), DependencyChain.secondsWithOverlap(evidence));
            case BRANCHES ->
                waiting(wait) >= BRANCH_SHARE * evidence.bestTime() && waiting(Wait.SHARING) == 0 ? waiting(wait) : 0;
            default -> waiting(wait);
        };
    }
}
