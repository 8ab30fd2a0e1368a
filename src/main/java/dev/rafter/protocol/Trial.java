package dev.rafter.protocol;

import dev.rafter.model.Draft;
import dev.rafter.model.Machine;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A step with all of its parameters, validated. On a GPU, {@code threads} is 1.
 *
 * @param draft the user's own kernel; null for a built-in step
 * @param reference round 1 of that kernel, whose result the draft's is held against
 * @param input the user's data, for a workload that reads it
 */
public record Trial(
        String device,
        String kernel,
        String step,
        Map<String, String> params,
        int threads,
        @Nullable Draft draft,
        @Nullable Reference reference,
        @Nullable Attachment input) {

    public Trial {
        params = Collections.unmodifiableMap(new TreeMap<>(params));
    }

    /** Round 1, with the trial's own values for the parameters that both have. */
    public record Reference(Draft draft, Map<String, String> params) {}

    /** A trial with no file of data. */
    public Trial(
            String device,
            String kernel,
            String step,
            Map<String, String> params,
            int threads,
            @Nullable Draft draft,
            @Nullable Reference reference) {
        this(device, kernel, step, params, threads, draft, reference, null);
    }

    /** A built-in step. */
    public Trial(String device, String kernel, String step, Map<String, String> params, int threads) {
        this(device, kernel, step, params, threads, null, null);
    }

    /** A built-in step on the CPU. */
    public Trial(String kernel, String step, Map<String, String> params, int threads) {
        this(Machine.CPU, kernel, step, params, threads);
    }

    public Trial withReference(Reference first) {
        return new Trial(device, kernel, step, params, threads, draft, first, input);
    }

    public Trial withInput(@Nullable Attachment file) {
        return new Trial(device, kernel, step, params, threads, draft, reference, file);
    }

    public Trial withThreads(int count) {
        return new Trial(device, kernel, step, params, count, draft, reference, input);
    }
}
