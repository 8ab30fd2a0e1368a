package dev.rafter.model;

import org.jspecify.annotations.Nullable;

/**
 * What only the run of a user's own kernel has.
 *
 * @param method the method that was timed in place of the whole {@code main}
 * @param rebuilt whether it was set up afresh, untimed, before each repeat
 * @param resultless whether a run leaves nothing behind, so that the JIT is free to remove its work
 * @param agreement null in round 1, and in a run that failed before it had a result
 * @param output the start of what its set-up and its first call printed
 * @param errorLine where in the source it failed
 */
public record Version(
        @Nullable String method,
        boolean rebuilt,
        boolean resultless,
        @Nullable Agreement agreement,
        @Nullable String output,
        @Nullable Integer errorLine) {
    /** Its steps are this and a number: the place of its source among the kernel's sources in the study. */
    public static final String STEP = "version-";

    /** That of a run that ended before anything was learnt of it. */
    public static Version failed(@Nullable String method, @Nullable Integer errorLine) {
        return new Version(method, false, false, null, null, errorLine);
    }
}
