package dev.rafter.worker.program;

import dev.rafter.model.Bytes;
import dev.rafter.model.Level;
import dev.rafter.model.Origins;
import dev.rafter.model.Precision;
import dev.rafter.model.RunBuilder;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Asks {@code perf} for the counts of one call of a function in this process. */
public final class CallCounts {
    /** Long enough for counters to take turns, and for perf's own start and end to be a small part. */
    private static final double LEAST_SECONDS = 0.3;

    private static final int MOST_CALLS = 1 << 24;

    private final Runnable function;
    private final @Nullable Runnable reset;
    private final int calls;

    /** {@code reset} must stay out of the counts, so with one only a single call is counted. */
    public CallCounts(Runnable function, @Nullable Runnable reset, double secondsPerCall) {
        this.function = function;
        this.reset = reset;
        calls = reset != null ? 1 : Math.clamp((long) Math.ceil(LEAST_SECONDS / secondsPerCall), 1, MOST_CALLS);
    }

    /** Whether it could give the run its operations. {@code assumed} is for a counter that tells no type. */
    public boolean addOperations(RunBuilder run, Precision assumed) {
        PerfCounts.Operations counted =
                new Perf(this::runUnder).operations(assumed).orElse(null);
        if (counted != null) {
            var each = new HashMap<>(counted.byType());
            each.replaceAll((_, all) -> all / calls);
            run.operations(each)
                    .origins(new Origins(counted.origin(), run.build().origins().bytes()));
        }
        return counted != null;
    }

    /** Whether it could give the run its DRAM bytes. In one short call they would mostly be perf's own. */
    public boolean addTraffic(RunBuilder run) {
        PerfCounts.Traffic counted = calls * run.build().time() < LEAST_SECONDS / 2
                ? null
                : new Perf(this::runUnder).traffic().orElse(null);
        if (counted != null) {
            run.bytes(new Bytes(Map.of(Level.DRAM, counted.bytes() / calls), null))
                    .origins(new Origins(run.build().origins().operations(), counted.origin()));
        }
        return counted != null;
    }

    /** perf counts for as long as its command lives. That is {@code cat}, whose echo tells that counting has begun. */
    private boolean runUnder(List<String> perf, boolean wholeMachine) throws IOException {
        var words = new ArrayList<>(perf);
        if (!wholeMachine) {
            words.addAll(List.of("-p", Long.toString(ProcessHandle.current().pid())));
        }
        words.addAll(List.of("--", "cat"));
        if (reset != null) {
            reset.run();
        }
        Process process = new ProcessBuilder(words)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (OutputStream input = process.getOutputStream()) {
            input.write('\n');
            input.flush();
            if (process.getInputStream().read() < 0) {
                return false;
            }
            for (int call = 0; call < calls; call++) {
                function.run();
            }
        }
        return process.onExit().join().exitValue() == 0;
    }
}
