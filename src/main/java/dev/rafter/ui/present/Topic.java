package dev.rafter.ui.present;

import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import java.util.List;
import java.util.Optional;

/** A part of a study that is presented in one go. */
sealed interface Topic {
    /** The rounds that lead to a run. */
    record Chain(String lastRun) implements Topic {}

    /** A chain that has no round yet, of the step that is chosen in the window. */
    record Fresh() implements Topic {}

    /** One chart of a sweep. */
    record Chart(String sweep, Picture picture) implements Topic {}

    enum Picture {
        CURVES,
        SCALING,
        TRAJECTORY
    }

    /** Empty for all but a chain. */
    default List<Run> rounds(Study study) {
        return this instanceof Chain(String last)
                ? study.run(last).map(study::rounds).orElse(List.of())
                : List.of();
    }

    /** False once its runs have been removed. */
    default boolean isIn(Study study) {
        return this instanceof Fresh
                || !rounds(study).isEmpty()
                || sweepIn(study).filter(sweep -> !sweep.runs().isEmpty()).isPresent();
    }

    default Optional<Sweep> sweepIn(Study study) {
        return this instanceof Chart chart ? study.sweep(chart.sweep()) : Optional.empty();
    }
}
