package dev.rafter.model;

import org.jspecify.annotations.Nullable;

/**
 * A step in C, which stands beside a kernel's ladder and has no number in it. A kernel's variants all have one
 * algorithm, in FP64.
 *
 * @param dataRegion whether its data stays on an accelerator between calls, so that its time has no transfers
 * @param likeOnCpu the Java step with the same algorithm
 * @param likeOnGpu likewise the GPU step, when its precision is set to FP64
 * @param build with the usual flags; null when the step is unavailable
 */
public record Variant(
        KernelInfo.StepInfo step,
        Build.Model model,
        boolean dataRegion,
        String likeOnCpu,
        String likeOnGpu,
        @Nullable Build build) {}
