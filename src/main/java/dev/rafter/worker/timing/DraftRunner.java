package dev.rafter.worker.timing;

import dev.rafter.api.Team;
import dev.rafter.model.Agreement;
import dev.rafter.model.Draft;
import dev.rafter.model.Mark;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.model.Version;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Trial;
import dev.rafter.text.Problem;
import dev.rafter.worker.ThreadTeam;
import dev.rafter.worker.TrialSetup;
import dev.rafter.worker.own.Code;
import dev.rafter.worker.own.DraftBlueprint;
import dev.rafter.worker.own.DraftSubject;
import dev.rafter.worker.own.answer.Judge;
import dev.rafter.worker.own.answer.Outcome;
import dev.rafter.worker.own.flow.Dataflow;
import dev.rafter.worker.own.watch.Crew;
import dev.rafter.worker.own.watch.Watch;
import dev.rafter.worker.roofs.Probe;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sets a user's own kernel up, finds how it must be repeated, times it, and holds its answer against round 1's. */
final class DraftRunner {
    /** Calls are observed, for their threads, until there have been this many or {@link #OBSERVED_SECONDS} have gone. */
    private static final int OBSERVED_CALLS = 12;

    private static final double OBSERVED_SECONDS = 0.2;

    /** After a first call this long, there is no need to observe another: starting up is nothing beside it. */
    private static final double LONG_SECONDS = 0.5;

    /** With less than this share of the budget left for its calls by the rebuilding, the JIT has not seen enough of them. */
    private static final double LEAST_TIMED_SHARE = 0.01;

    private final Trial trial;
    private final Draft draft;
    private final double budgetSeconds;
    private final Consumer<Event> events;
    private final Watch watch;
    private final Crew crew;
    private final Nursery nursery = new Nursery();
    private final long collectionsAtSetUp = Nursery.collections();
    private final DraftSubject subject;
    private double firstSeconds;
    private boolean repeated;
    private @Nullable Double firstAllocatedBytes;

    private DraftRunner(
            Trial trial,
            Draft draft,
            double budgetSeconds,
            Consumer<Event> events,
            Watch watch,
            Crew crew,
            DraftSubject subject) {
        this.trial = trial;
        this.draft = draft;
        this.budgetSeconds = budgetSeconds;
        this.events = events;
        this.watch = watch;
        this.crew = crew;
        this.subject = subject;
    }

    static Event.Timed run(Trial trial, Draft draft, double budgetSeconds, Consumer<Event> events) {
        events.accept(new Event.Progress(Event.Stage.SET_UP, 0));
        var blueprint = new DraftBlueprint(draft);
        Code code = blueprint.code();
        Double before = budgetSeconds > 0 ? probe(trial) : null;
        Run run = Watch.over(
                watch -> {
                    // A thread inherits the CPUs of the one that starts it, so a bound team would crowd the kernel's
                    // own onto one.
                    try (var team = new ThreadTeam(trial.threads(), code.usesTeam() && !code.startsThreads())) {
                        var crew = new Crew(watch, code, team);
                        DraftSubject subject = watch.get(() -> crew.observeSetUp(
                                () -> blueprint.build(blueprint.classes(), new TrialSetup(trial.params(), team))));
                        return new DraftRunner(trial, draft, budgetSeconds, events, watch, crew, subject).run(team);
                    }
                },
                events);
        return new Event.Timed(run, before == null ? null : Math.min(before, probe(trial)));
    }

    private static double probe(Trial trial) {
        try (var team = new ThreadTeam(trial.threads())) {
            return Probe.perSecond(team);
        }
    }

    private Run run(Team team) {
        events.accept(new Event.Progress(Event.Stage.CHECK, 0));
        Trial.Reference reference = trial.reference();
        Outcome first = watch.get(() ->
                Outcome.of(subject, () -> watch.console().record(() -> crew.observe(this::timeFirstCall))));
        first = reference == null ? first.withoutValues() : first.frozen();
        String output = watch.console().shown();
        Dataflow flow = subject.dataflow();
        boolean resultless =
                first.changedIn(first.after()).isEmpty() && first.printed().isEmpty() && !flow.leavesAnything();

        RunBuilder run = settle(first, flow).threads(crew.threads());
        Agreement agreement = null;
        if (reference != null) {
            events.accept(new Event.Progress(Event.Stage.COMPARE, 0));
            Judge.Ruling ruling = new Rematch(watch, trial, draft, reference, team).rule(subject, first, firstSeconds);
            agreement = ruling.agreement();
            run.check(ruling.check());
            if (ruling.error() != null) {
                run.error(ruling.error()).seconds(null).samples(List.of());
            }
        }
        return run.version(new Version(draft.method(), subject.rebuilding(), resultless, agreement, output, null))
                .build();
    }

    private void timeFirstCall() {
        var stopwatch = new Stopwatch(subject, null, threaded(), watch::allocatedBytes);
        firstSeconds = stopwatch.secondsPerCall(1);
        firstAllocatedBytes = stopwatch.allocatedBytes();
    }

    private boolean threaded() {
        return subject.code().startsThreads() || subject.code().usesTeam();
    }

    /** Times the kernel, and again with rebuilding if its repeats turn out to need that. */
    private RunBuilder settle(Outcome first, Dataflow flow) {
        if (draft.rebuild() != Draft.Rebuild.AUTO) {
            return measure();
        }
        if (!watch.get(() -> Repeats.differ(subject, first, flow))) {
            try {
                RunBuilder run = measure();
                if (!repeated || !Repeats.drifted(subject, first)) {
                    return run;
                }
            } catch (Problem problem) {
                throw problem;
            } catch (RuntimeException | OutOfMemoryError onlyWhenRepeated) {
                // Such as a pool that the first call shut down. A fault of the kernel's own will be thrown again.
            }
        }
        subject.rebuildFromNowOn();
        return measure();
    }

    /**
     * Reading a million objects makes enough garbage for a collection, which moves them into the order of their links.
     * A shuffled list would then be timed as a sorted one.
     */
    private void undoCollection() {
        if (!subject.rebuilding() && Nursery.collections() != collectionsAtSetUp) {
            System.gc();
            watch.run(() -> crew.observeSetUp(() -> {
                subject.restart();
                return subject;
            }));
        }
    }

    private RunBuilder measure() {
        undoCollection();
        boolean threaded = threaded();
        long start = System.nanoTime();
        for (int calls = 0;
                threaded
                        && firstSeconds < LONG_SECONDS
                        && calls < OBSERVED_CALLS
                        && System.nanoTime() - start < OBSERVED_SECONDS * 1e9;
                calls++) {
            watch.run(() -> {
                subject.reset();
                crew.observe(subject);
            });
        }
        RunBuilder run = Run.builder(trial.kernel(), trial.step()).params(trial.params());
        if (budgetSeconds > 0) {
            var stopwatch =
                    new Stopwatch(subject, subject.resets() ? subject::reset : null, threaded, watch::allocatedBytes);
            Sampling.measure(
                    calls -> {
                        double seconds = watch.get(() -> stopwatch.secondsPerCall(calls));
                        nursery.prepareFor(Objects.requireNonNullElse(stopwatch.allocatedBytes(), 0.0) / seconds);
                        return seconds;
                    },
                    firstSeconds,
                    budgetSeconds,
                    run,
                    events);
            repeated = stopwatch.timedSeconds() > 0;
            crew.requireIdle();
            Double allocated = stopwatch.allocatedBytes();
            run.allocatedBytes(allocated == null ? firstAllocatedBytes : allocated);
            if (subject.recompiled() || stopwatch.timedSeconds() + firstSeconds < LEAST_TIMED_SHARE * budgetSeconds) {
                run.mark(Mark.UNSETTLED);
            }
        }
        return run;
    }
}
