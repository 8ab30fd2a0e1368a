package dev.rafter.ui.arithmetic;

import dev.rafter.explain.Arithmetic;
import dev.rafter.model.Phase;
import dev.rafter.model.Run;
import org.jspecify.annotations.Nullable;

/** Shows how a run's figures came about. */
public interface Explainer {
    /** A null topic asks for all of them. */
    void explain(Run run, Arithmetic.@Nullable Topic topic);

    /** The same for one of its phases. */
    void explainPhase(Run run, Phase phase);
}
