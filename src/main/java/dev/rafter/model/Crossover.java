package dev.rafter.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The sizes at which a GPU beats the fastest run on the CPU: of the same algorithm for like code, and otherwise of any. A difference within noise is neither a
 * win nor a loss.
 *
 * @param sizes those at which both were measured, from the smallest; never empty
 */
public record Crossover(List<String> sizes, List<String> wins, List<String> losses) {
    /** Empty unless the lane ran on a GPU, and can be held against the CPU at some size. */
    public static Optional<Crossover> of(Contest contest, Contest.Lane gpu, boolean transfers) {
        if (!gpu.onGpu() || !gpu.ranked()) {
            return Optional.empty();
        }
        var sizes = new ArrayList<String>();
        var wins = new ArrayList<String>();
        var losses = new ArrayList<String>();
        for (String size : contest.sizes()) {
            List<Contest.Timed> rivals = contest.lanes().stream()
                    .filter(lane -> lane.onCpu() && lane.ranked() && (lane.like() || !gpu.like()))
                    .flatMap(lane -> lane.timed(size, transfers).stream())
                    .toList();
            gpu.timed(size, transfers).filter(_ -> !rivals.isEmpty()).ifPresent(own -> {
                sizes.add(size);
                if (rivals.stream().allMatch(own::beats)) {
                    wins.add(size);
                } else if (rivals.stream().anyMatch(rival -> rival.beats(own))) {
                    losses.add(size);
                }
            });
        }
        return sizes.isEmpty() ? Optional.empty() : Optional.of(new Crossover(sizes, wins, losses));
    }

    /** The size from which it wins at every larger one. */
    public Optional<String> winsFrom() {
        return sizes.reversed().stream().takeWhile(wins::contains).reduce((_, smaller) -> smaller);
    }

    /** With {@link #winsFrom}, it brackets the size at which the GPU starts to win. */
    public Optional<String> lastLoss() {
        return losses.reversed().stream().findFirst();
    }
}
