package dev.rafter.worker.timing;

import dev.rafter.model.Draft;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.model.Version;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.ThreadTeam;
import dev.rafter.worker.TrialSetup;
import dev.rafter.worker.own.DraftBlueprint;
import dev.rafter.worker.roofs.Probe;
import dev.rafter.worker.subject.Subject;
import java.util.function.Consumer;

/** Times a user's own kernel. */
public final class DraftRunner {
    private DraftRunner() {}

    public static Event.Timed run(Trial trial, Draft draft, double budgetSeconds, Consumer<Event> events) {
        try (var team = new ThreadTeam(trial.threads())) {
            double probe = Probe.perSecond(team);
            var blueprint = new DraftBlueprint(draft);
            Subject subject = blueprint.build(blueprint.classes(), new TrialSetup(trial.params(), team));
            var stopwatch = new Stopwatch(subject, true, true);
            RunBuilder run = Run.builder(trial.kernel(), trial.step())
                    .params(trial.params())
                    .threads(trial.threads());
            Sampling.measure(stopwatch::secondsPerCall, stopwatch.secondsPerCall(1), budgetSeconds, run, events);
            run.allocatedBytes(stopwatch.allocatedBytes()).version(new Version(null, false, false, null, null, null));
            return new Event.Timed(run.build(), probe);
        }
    }
}
