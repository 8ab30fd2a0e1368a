package dev.rafter.ui.present;

import dev.rafter.explain.Names;
import dev.rafter.lab.Request;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.model.Study;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What may be told of a round before it is revealed.
 *
 * @param run the recorded round, or for a live one a run with its step, parameters and threads and nothing measured
 * @param request null for a recorded round
 */
record Upcoming(Run run, Optional<Source> source, @Nullable Request request) {
    static Upcoming recorded(Study study, Run run) {
        return new Upcoming(run, study.sourceOf(run), null);
    }

    boolean live() {
        return request != null;
    }

    String step() {
        return Names.step(run);
    }
}
