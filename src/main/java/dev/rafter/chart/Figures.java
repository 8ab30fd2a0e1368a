package dev.rafter.chart;

import dev.rafter.model.Machine;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every figure that Rafter draws. The selected run, where there is one, is ringed. */
public final class Figures {
    private Figures() {}

    /**
     * The study's runs under the roofs of the selected one, or else of the last that succeeded, preferring one with arithmetic.
     *
     * @param fallback whose roofs to show while there are no runs; with none, those of the study's first machine
     */
    public static Figure roofline(
            Study study,
            @Nullable Machine fallback,
            int fallbackThreads,
            @Nullable String selectedRunId,
            LevelChoice choice) {
        List<Plotted> runs = Plotted.all(study);
        Focus focus = Focus.of(runs, selectedRunId).orElseGet(() -> Focus.idle(study, fallback, fallbackThreads));
        return new Roofline(study, runs, focus, selectedRunId, choice).ofStudy();
    }

    /** Performance and its bound against the swept value, with the cache sizes or the cores marked. */
    public static Figure sweep(Study study, Sweep sweep, @Nullable String selectedRunId) {
        return new Curves(study, sweep, selectedRunId).performance();
    }

    /** The speed-up and efficiency of a sweep over threads. */
    public static Figure scaling(Study study, Sweep sweep, @Nullable String selectedRunId) {
        return new Curves(study, sweep, selectedRunId).scaling();
    }

    /** A sweep's runs alone, as a path on the roofline. */
    public static Figure trajectory(Study study, Sweep sweep, @Nullable String selectedRunId, LevelChoice choice) {
        List<Plotted> runs = Plotted.of(sweep, Plotted.all(study));
        Focus focus = Focus.of(runs, selectedRunId).orElseGet(() -> Focus.idle(study, null, 1));
        return new Roofline(study, runs, focus, selectedRunId, choice).ofSweep(sweep);
    }
}
