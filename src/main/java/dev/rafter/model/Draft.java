package dev.rafter.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A user's kernel, compiled, with the user's choices on how to run it.
 *
 * @param method the method to time in place of the whole {@code main}
 * @param tolerance the relative difference from round 1's result that still agrees; null for the default of its type
 */
public record Draft(
        Inspection inspection,
        @Nullable String method,
        Rebuild rebuild,
        @Nullable Double tolerance) {
    /** The group of users' kernels in a catalogue. */
    public static final String GROUP = "mine";

    /** The step of a draft that has not run yet. Its run is given the step {@code version-N}. */
    public static final String STEP = "draft";

    /** The parameter that declares the operations of a kernel that cannot be counted. Its value is a formula. */
    public static final String FLOPS = "flops";

    /** Likewise its compulsory bytes. */
    public static final String BYTES = "bytes";

    /** Whether the kernel is set up afresh, untimed, before each repeat. */
    public enum Rebuild {
        /** When repeats would otherwise do different work. */
        AUTO,
        ALWAYS,
        NEVER
    }

    public Draft(Inspection inspection) {
        this(inspection, null, Rebuild.AUTO, null);
    }

    public Source source() {
        return inspection.source();
    }

    /** Whether all of a {@code main} is timed, its set-up included. */
    public boolean isWholeProgram() {
        return inspection.form() == Inspection.Form.MAIN && method == null;
    }

    public Draft withRebuild(Rebuild changed) {
        return new Draft(inspection, method, changed, tolerance);
    }

    /** The draft as a kernel with one step. Its size is not known before it has run. */
    public KernelInfo kernel(String id) {
        return new KernelInfo(
                id,
                GROUP,
                inspection.parameters(),
                inspection.choices(),
                new KernelInfo.Footprint(0, "", 0),
                List.of(new KernelInfo.StepInfo(
                        STEP, null, inspection.threaded(), source(), inspection.blocks(), null)));
    }
}
