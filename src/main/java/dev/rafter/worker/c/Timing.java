package dev.rafter.worker.c;

import dev.rafter.device.c.CLibrary;
import dev.rafter.model.Build;
import dev.rafter.model.Bytes;
import dev.rafter.model.Mark;
import dev.rafter.model.Origins;
import dev.rafter.model.RunBuilder;
import dev.rafter.protocol.Event;
import dev.rafter.worker.timing.Sampling;
import dev.rafter.worker.timing.Stopwatch;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Times a C function as a Java step is timed, and notes where it really ran. */
final class Timing {

    private final Stopwatch stopwatch;
    private final RunBuilder run;
    private final Consumer<Event> events;
    private double first;

    Timing(Runnable kernel, @Nullable Runnable reset, RunBuilder run, Consumer<Event> events) {
        stopwatch = new Stopwatch(kernel, reset, false, () -> 0);
        this.run = run;
        this.events = events;
    }

    /** Work that is done on an accelerator is left out, so that it is never held against the CPU's roofs. */
    static void place(RunBuilder run, CLibrary library, Build build, int threads) {
        run.builtWith(build).threads(library.team(threads));
        if (build.model() != Build.Model.OPENACC) {
            return;
        }
        if (library.offloads()) {
            run.mark(Mark.OFFLOADED)
                    .operations(Map.of())
                    .elements(null)
                    .bytes(Bytes.UNKNOWN)
                    .dataBytes(null)
                    .origins(Origins.UNKNOWN);
        } else {
            run.mark(Mark.HOST_FALLBACK);
        }
    }

    void callOnce() {
        events.accept(new Event.Progress(Event.Stage.CHECK, 0));
        first = stopwatch.secondsPerCall(1);
    }

    void sample(double budgetSeconds) {
        var workforce = new Workforce();
        Sampling.measure(stopwatch::secondsPerCall, first, budgetSeconds, run, event -> {
            // By now the threads that only worked in the set-up have stopped spinning.
            if (event.equals(new Event.Progress(Event.Stage.MEASURE, 0))) {
                workforce.start();
            }
            events.accept(event);
        });
        if (!run.build().marks().contains(Mark.OFFLOADED)) {
            workforce.busy().ifPresent(run::threads);
        }
    }
}
