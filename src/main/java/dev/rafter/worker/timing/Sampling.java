package dev.rafter.worker.timing;

import dev.rafter.model.Mark;
import dev.rafter.model.RunBuilder;
import dev.rafter.model.Samples;
import dev.rafter.protocol.Event;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntToDoubleFunction;

/** Warms a step up, and takes samples of its time in batches, on any device. */
public final class Sampling {
    /** A spread above this hides a gain of a fifth, which is about the least that is worth a round. */
    private static final double NOISY_SPREAD = 0.10;

    /** The JIT's share of a first call this long is usually about 1%, so the call serves as a sample. */
    private static final double SAMPLE_AT_ONCE_SECONDS = 3;

    /** A method that each call runs only a few times reaches the JIT long after the time seems steady. */
    private static final int MOST_RESTARTS = 3;

    private Sampling() {}

    /**
     * Gives the run its time, its samples and their marks.
     *
     * @param secondsPerCall makes so many calls, and returns their mean time
     * @param first the time of a call that has already been made
     */
    public static void measure(
            IntToDoubleFunction secondsPerCall,
            double first,
            double budgetSeconds,
            RunBuilder run,
            Consumer<Event> events) {
        measure(secondsPerCall, first, () -> 0, budgetSeconds, run, events);
    }

    /**
     * The same for a program of many methods, whose calls wait for the compiler one after another and so seem steady.
     *
     * @param compiling the JIT's seconds during the latest calls
     */
    static void measure(
            IntToDoubleFunction secondsPerCall,
            double first,
            DoubleSupplier compiling,
            double budgetSeconds,
            RunBuilder run,
            Consumer<Event> events) {
        var rule = new StoppingRule(budgetSeconds);
        var warmUp = new WarmUp();
        warmUp.compiled(compiling.getAsDouble());
        warmUp.add(first, first);
        PowerMeter meter = PowerMeter.current();
        PowerMeter.Span before = PowerMeter.Span.EMPTY;
        if (first >= SAMPLE_AT_ONCE_SECONDS && warmUp.done() && !warmUp.heldUp()) {
            rule.add(first, first);
            before = meter.firstCall();
        }
        double batchSeconds = budgetSeconds / StoppingRule.MOST_SAMPLES;
        events.accept(new Event.Progress(Event.Stage.WARM_UP, 0));
        int calls = 1;
        while (!warmUp.done()) {
            long start = System.nanoTime();
            double perCall = secondsPerCall.applyAsDouble(calls);
            double seconds = (System.nanoTime() - start) * 1e-9;
            warmUp.compiled(compiling.getAsDouble());
            warmUp.add(perCall, seconds);
            calls = Math.clamp(Math.round(calls * batchSeconds / seconds), 1, 1 << 24);
        }
        // Reporting wakes the parent and the JIT, which would disturb short samples: it is done once a second at most.
        events.accept(new Event.Progress(Event.Stage.MEASURE, 0));
        int restarts = 0;
        PowerMeter.Lap lap = meter.begin();
        for (long reported = System.nanoTime(); !rule.done(); ) {
            long start = System.nanoTime();
            double perCall = secondsPerCall.applyAsDouble(calls);
            long end = System.nanoTime();
            double seconds = (end - start) * 1e-9;
            if (WarmUp.heldUp(compiling.getAsDouble(), seconds) && restarts++ < MOST_RESTARTS) {
                // That call waited for the JIT, and those before it were of other code than those to come.
                rule = new StoppingRule(budgetSeconds);
                before = PowerMeter.Span.EMPTY;
                lap = meter.begin();
                continue;
            }
            rule.add(perCall, seconds);
            if (end - reported > 1_000_000_000) {
                events.accept(new Event.Progress(Event.Stage.MEASURE, rule.fraction()));
                reported = end;
            }
        }
        conclude(rule.samples(), before.plus(lap.end()), warmUp.settled(), run);
    }

    /**
     * For work that has no JIT to wait for, and should be repeated as little as possible. The first call only fills the
     * caches, unless it is long.
     */
    public static void oneByOne(DoubleSupplier call, double budgetSeconds, RunBuilder run, Consumer<Event> events) {
        var rule = new StoppingRule(budgetSeconds);
        events.accept(new Event.Progress(Event.Stage.WARM_UP, 0));
        PowerMeter.Lap lap = PowerMeter.current().begin();
        double first = call.getAsDouble();
        events.accept(new Event.Progress(Event.Stage.MEASURE, 0));
        if (first >= SAMPLE_AT_ONCE_SECONDS) {
            rule.add(first, first);
        } else {
            lap = PowerMeter.current().begin();
        }
        while (!rule.done()) {
            double seconds = call.getAsDouble();
            rule.add(seconds, seconds);
        }
        conclude(rule.samples(), lap.end(), true, run);
    }

    private static void conclude(List<Double> samples, PowerMeter.Span span, boolean settled, RunBuilder run) {
        double median = Samples.median(samples);
        run.seconds(median)
                .samples(samples)
                .energy(PowerMeter.current().energy(span, median).orElse(null));
        if (Samples.spread(samples) > NOISY_SPREAD) {
            run.mark(Mark.NOISY);
        }
        if (!settled || samples.size() < StoppingRule.LEAST_SAMPLES) {
            run.mark(Mark.UNSETTLED);
        }
    }
}
