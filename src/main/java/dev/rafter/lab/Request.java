package dev.rafter.lab;

import dev.rafter.model.Finding;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Run;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run as the user asked for it, not yet validated.
 *
 * @param step its id, its number in the ladder, or {@code best}; null for the first
 * @param params as typed; those left out take their defaults
 * @param threads null for all of them. A step that is not threaded uses one whatever is asked.
 * @param parent the id of the round before
 */
public record Request(
        String kernel,
        @Nullable String step,
        Map<String, String> params,
        @Nullable Integer threads,
        @Nullable String parent) {
    public Request {
        params = Collections.unmodifiableMap(new LinkedHashMap<>(params));
    }

    /** The first step, with every default. */
    public static Request of(String kernel) {
        return new Request(kernel, null, Map.of(), null, null);
    }

    public Request withStep(String newStep) {
        return new Request(kernel, newStep, params, threads, parent);
    }

    public Request withParam(String name, String value) {
        var changed = new LinkedHashMap<>(params);
        changed.keySet().removeIf(name::equalsIgnoreCase);
        changed.put(name, value);
        return new Request(kernel, step, changed, threads, parent);
    }

    public Request withThreads(@Nullable Integer newThreads) {
        return new Request(kernel, step, params, newThreads, parent);
    }

    public Request withParent(@Nullable String newParent) {
        return new Request(kernel, step, params, threads, newParent);
    }

    /** The one change that answers a finding of a run: the ladder's next step, or the same step on all threads. */
    public static Optional<Request> answering(KernelInfo kernel, Run run, Finding finding) {
        var same = new Request(run.kernel(), run.step(), run.params(), null, run.id());
        if (finding.id().equals(Finding.IDLE_CORES)
                && kernel.step(run.step()).filter(KernelInfo.StepInfo::threaded).isPresent()) {
            return Optional.of(same);
        }
        return kernel.stepAfter(run.step())
                .filter(next -> finding.id().equals(next.answers()))
                .map(next -> same.withStep(next.id()));
    }
}
