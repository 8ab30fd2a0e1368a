package dev.rafter.worker.c;

import dev.rafter.model.Draft;
import dev.rafter.model.Run;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.ThreadTeam;
import dev.rafter.worker.roofs.Probe;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;

/** Runs a trial of C code, on a thread of its own. */
public final class CRunner {

    /** C programs keep arrays on a stack that is eight times a Java thread's. */
    private static final long STACK_BYTES = 64 << 20;

    private CRunner() {}

    public static boolean runs(Trial trial) {
        Draft draft = trial.draft();
        return draft != null ? draft.source().isC() : CStep.named(trial.step()).isPresent();
    }

    /** With a budget of zero the code runs once, for its answer alone. */
    public static Event.Timed run(Trial trial, double budgetSeconds, Consumer<Event> events) {
        events.accept(new Event.Progress(Event.Stage.SET_UP, 0));
        // Only before: afterwards, OpenMP's threads spin for a while and would pass for other load.
        Double probe = budgetSeconds > 0 ? probe(trial) : null;
        Draft draft = trial.draft();
        try {
            Run run = CompletableFuture.supplyAsync(
                            () -> draft != null
                                    ? new OwnTrial(trial, draft, events).run(budgetSeconds)
                                    : VariantTrial.run(trial, budgetSeconds, events),
                            work -> Thread.ofPlatform()
                                    .name(Workforce.THREAD)
                                    .stackSize(STACK_BYTES)
                                    .start(work))
                    .join();
            return new Event.Timed(run, probe);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private static double probe(Trial trial) {
        try (var team = new ThreadTeam(trial.threads())) {
            return Probe.perSecond(team);
        }
    }
}
