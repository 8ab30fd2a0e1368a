package dev.rafter.worker.timing;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;
import dev.rafter.kernels.Answer;
import dev.rafter.kernels.Kernel;
import dev.rafter.kernels.Kernels;
import dev.rafter.kernels.Workload;
import dev.rafter.model.Bytes;
import dev.rafter.model.Check;
import dev.rafter.model.Draft;
import dev.rafter.model.Origin;
import dev.rafter.model.Origins;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Trial;
import dev.rafter.text.Messages;
import dev.rafter.worker.ThreadTeam;
import dev.rafter.worker.TrialSetup;
import dev.rafter.worker.c.CRunner;
import dev.rafter.worker.roofs.Probe;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** Sets a step up, checks its answer, times it, and checks the answer again. */
public final class TrialRunner {
    private TrialRunner() {}

    /** With a budget of zero the step runs once, for its answer alone. */
    public static Event.Timed run(Trial trial, double budgetSeconds, Consumer<Event> events)
            throws ReflectiveOperationException {
        if (CRunner.runs(trial)) {
            return CRunner.run(trial, budgetSeconds, events);
        }
        Draft draft = trial.draft();
        if (draft != null) {
            return DraftRunner.run(trial, draft, budgetSeconds, events);
        }
        Optional<Workload<?, ?>> workload = Kernels.workload(trial.kernel());
        if (workload.isPresent()) {
            return WorkloadRunner.run(workload.get(), trial, budgetSeconds, events);
        }
        return run(
                Kernels.named(trial.kernel()),
                Kernels.rung(trial.kernel(), trial.step()).type(),
                trial,
                budgetSeconds,
                events);
    }

    static Event.Timed run(
            Kernel kernel, Class<? extends Step> type, Trial trial, double budgetSeconds, Consumer<Event> events)
            throws ReflectiveOperationException {
        try (var team = new ThreadTeam(trial.threads())) {
            events.accept(new Event.Progress(Event.Stage.SET_UP, 0));
            Double probe = budgetSeconds > 0 ? Probe.perSecond(team) : null;
            var setup = new TrialSetup(trial.params(), team);
            Step step = type.getConstructor(Setup.class).newInstance(setup);
            var stopwatch = new Stopwatch(step, resets(type) ? step::reset : null, team.size() > 1, () -> 0);
            RunBuilder run = declared(trial, step.work());

            events.accept(new Event.Progress(Event.Stage.CHECK, 0));
            double first = stopwatch.secondsPerCall(1);
            Answer answer = kernel.check(setup, step.result());
            if (answer.mismatch().isEmpty() && probe != null) {
                Sampling.measure(stopwatch::secondsPerCall, first, budgetSeconds, run, events);
                run.allocatedBytes(stopwatch.allocatedBytes());
                // Heat and other load can set in during the run.
                probe = Math.min(probe, Probe.perSecond(team));
                // Compiled code, a race or a missing reset can go wrong where the first call did not.
                answer = kernel.check(setup, step.result());
            }
            return new Event.Timed(judged(run, answer), probe);
        }
    }

    /** A wrong answer takes the time away: it is never shown as a result. */
    public static Run judged(RunBuilder run, Answer answer) {
        run.results(answer.results()).printout(answer.printout().orElse(null)).check(Check.PASSED);
        answer.mismatch()
                .ifPresent(wrong -> run.check(Check.FAILED)
                        .seconds(null)
                        .samples(List.of())
                        .phases(List.of())
                        .error(Messages.get(
                                wrong.figure() == null ? "lab.wrong-answer" : "lab.unverified",
                                Objects.requireNonNullElse(wrong.figure(), Long.toString(wrong.index())),
                                Double.toString(wrong.actual()),
                                Double.toString(wrong.expected()))));
        return run.build();
    }

    /** Whether a step has a {@code reset} of its own. Without one, many calls can be timed as one. */
    static boolean resets(Class<?> step) throws NoSuchMethodException {
        return !step.getMethod("reset").isDefault();
    }

    public static RunBuilder declared(Trial trial, Work work) {
        return Run.builder(trial.kernel(), trial.step())
                .params(trial.params())
                .threads(trial.threads())
                .operations(work.fp64Operations() > 0 ? Map.of(Precision.FP64, work.fp64Operations()) : Map.of())
                .elements(work.elementsCopied() > 0 ? work.elementsCopied() : null)
                .bytes(new Bytes(Map.of(), work.compulsoryBytes()))
                .dataBytes(work.dataBytes())
                .origins(new Origins(Origin.DECLARED, Origin.DECLARED));
    }
}
