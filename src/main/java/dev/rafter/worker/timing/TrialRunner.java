package dev.rafter.worker.timing;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;
import dev.rafter.kernels.Answer;
import dev.rafter.kernels.Kernel;
import dev.rafter.kernels.Kernels;
import dev.rafter.model.Bytes;
import dev.rafter.model.Check;
import dev.rafter.model.Mark;
import dev.rafter.model.Origin;
import dev.rafter.model.Origins;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.model.Samples;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Trial;
import dev.rafter.text.Messages;
import dev.rafter.worker.ThreadTeam;
import dev.rafter.worker.TrialSetup;
import dev.rafter.worker.roofs.Probe;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Sets a step up, checks its answer, times it, and checks the answer again. */
public final class TrialRunner {
    /** A spread above this hides a gain of a fifth, which is about the least that is worth a round. */
    private static final double NOISY_SPREAD = 0.10;

    /** The JIT's share of a first call this long is about 1%, so the call serves as a sample. */
    private static final double SAMPLE_AT_ONCE_SECONDS = 3;

    private TrialRunner() {}

    /** With a budget of zero the step runs once, for its answer alone. */
    public static Event.Timed run(Trial trial, double budgetSeconds, Consumer<Event> events)
            throws ReflectiveOperationException {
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
            var stopwatch = new Stopwatch(step);
            RunBuilder run = declared(trial, step.work());

            events.accept(new Event.Progress(Event.Stage.CHECK, 0));
            double first = stopwatch.secondsPerCall(1);
            Answer answer = kernel.check(setup, step.result());
            if (answer.mismatch().isEmpty() && probe != null) {
                measure(stopwatch, first, budgetSeconds, run, events);
                // Heat and other load can set in during the run.
                probe = Math.min(probe, Probe.perSecond(team));
                // Compiled code, a race or a missing reset can go wrong where the first call did not.
                answer = kernel.check(setup, step.result());
            }
            run.results(answer.results()).check(Check.PASSED);
            answer.mismatch()
                    .ifPresent(wrong -> run.check(Check.FAILED)
                            .seconds(null)
                            .samples(List.of())
                            .error(Messages.get(
                                    "lab.wrong-answer",
                                    Long.toString(wrong.index()),
                                    Double.toString(wrong.actual()),
                                    Double.toString(wrong.expected()))));
            return new Event.Timed(run.build(), probe);
        }
    }

    private static void measure(
            Stopwatch stopwatch, double first, double budgetSeconds, RunBuilder run, Consumer<Event> events) {
        var rule = new StoppingRule(budgetSeconds);
        var warmUp = new WarmUp();
        warmUp.add(first, first);
        if (first >= SAMPLE_AT_ONCE_SECONDS) {
            rule.add(first, first);
        }
        double batchSeconds = budgetSeconds / StoppingRule.MOST_SAMPLES;
        events.accept(new Event.Progress(Event.Stage.WARM_UP, 0));
        int calls = 1;
        while (!warmUp.done()) {
            long start = System.nanoTime();
            double perCall = stopwatch.secondsPerCall(calls);
            double seconds = (System.nanoTime() - start) * 1e-9;
            warmUp.add(perCall, seconds);
            calls = Math.clamp(Math.round(calls * batchSeconds / seconds), 1, 1 << 24);
        }
        // Reporting wakes the parent and the JIT, which would disturb short samples: it is done once a second at most.
        events.accept(new Event.Progress(Event.Stage.MEASURE, 0));
        for (long reported = System.nanoTime(); !rule.done(); ) {
            long start = System.nanoTime();
            double perCall = stopwatch.secondsPerCall(calls);
            long end = System.nanoTime();
            rule.add(perCall, (end - start) * 1e-9);
            if (end - reported > 1_000_000_000) {
                events.accept(new Event.Progress(Event.Stage.MEASURE, rule.fraction()));
                reported = end;
            }
        }
        List<Double> samples = rule.samples();
        run.seconds(Samples.median(samples)).samples(samples);
        if (Samples.spread(samples) > NOISY_SPREAD) {
            run.mark(Mark.NOISY);
        }
        if (!warmUp.settled() || samples.size() < StoppingRule.LEAST_SAMPLES) {
            run.mark(Mark.UNSETTLED);
        }
    }

    private static RunBuilder declared(Trial trial, Work work) {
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
