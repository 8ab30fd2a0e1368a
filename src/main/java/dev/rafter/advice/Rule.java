package dev.rafter.advice;

import dev.rafter.model.Experiment;
import dev.rafter.model.Finding;
import java.util.Optional;

/** Looks for one cause of lost time. */
interface Rule {
    /** The finding, if the evidence shows its cause. The {@link Advisor} drops one that would gain little. */
    Optional<Finding> examine(Evidence evidence);

    /** An experiment that would settle the question, when the other evidence leaves it open. */
    default Optional<Experiment> wants(Evidence evidence) {
        return Optional.empty();
    }
}
