package dev.rafter.advice;

import dev.rafter.model.Bound;
import dev.rafter.model.Census;
import dev.rafter.model.Experiment;
import dev.rafter.model.Finding;
import dev.rafter.model.Level;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** The device has threads that the run does not use. */
final class IdleCores implements Rule {
    /** One brief trial can be this much slower than the next. */
    private static final double TRIAL_SLACK = 1.25;

    @Override
    public Optional<Experiment> wants(Evidence evidence) {
        return examine(evidence)
                .map(_ -> Experiment.ALL_THREADS)
                .filter(all -> evidence.experiment(all).isEmpty());
    }

    @Override
    public Optional<Finding> examine(Evidence evidence) {
        int available = evidence.hardware().threads();
        boolean indivisible = evidence.hotspots()
                .busiestLoop()
                .filter(loop -> loop.sequential() && loop.entries() <= 1)
                .isPresent();

        if (evidence.threads() >= available
                || evidence.time() < TooSmall.THREADED_SECONDS * 2
                || indivisible
                || evidence.hotspots().mostlyInLibraries()) {
            return Optional.empty();
        }
        double bound = evidence.boundWith(evidence::bytesAt, available);
        boolean atRoof = evidence.share() >= Bound.NEAR;
        // A run that is waiting gains from any thread. One at its roof gains only if more threads raise that roof.
        if (atRoof && evidence.boundWith(evidence::bytesAt) < Finding.WORTHWHILE * bound) {
            return Optional.empty();
        }
        double gain = Math.min((double) available / evidence.threads(), evidence.gain(bound));
        var figures = new HashMap<>(Map.of("threads", (double) evidence.threads(), "available", (double) available));
        if (atRoof) {
            figures.put("share", evidence.share());
        }
        OptionalDouble tried = evidence.experiment(Experiment.ALL_THREADS);
        if (tried.isPresent()) {
            figures.put("triedGain", evidence.bestTime() / tried.getAsDouble());
            gain = Math.min(gain, TRIAL_SLACK * evidence.time() / tried.getAsDouble());
        }
        // A level that is far from its roof says nothing about what more threads would draw from it.
        Level level = evidence.bindingLevel(available);
        if (level != null) {
            figures.put("roofPerSecond", evidence.bandwidth(level, available));
        }
        Integer line = evidence.hotspots()
                .worstLine(Census.Line::instructions)
                .map(Census.Line::line)
                .orElse(null);
        return Optional.of(new Finding(Finding.IDLE_CORES, gain, line, level, null, figures));
    }
}
