package dev.rafter.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the fronts know of a kernel. Only the worker loads the kernel itself.
 *
 * @param group the heading that it is listed under
 * @param steps its ladder
 */
public record KernelInfo(
        String id, String group, List<Parameter> parameters, Footprint footprint, List<StepInfo> steps) {
    /** The name that stands for a kernel's fastest step. */
    public static final String BEST = "best";

    public KernelInfo {
        parameters = List.copyOf(parameters);
        steps = List.copyOf(steps);
    }

    /** A whole-number parameter. */
    public record Parameter(String name, int byDefault, int least, int most) {}

    /** The size of the data: {@code bytes × parameter ^ power}. */
    public record Footprint(double bytes, String parameter, int power) {
        public double of(Map<String, String> params) {
            return bytes * Math.pow(Double.parseDouble(params.getOrDefault(parameter, "0")), power);
        }

        /** The value of the parameter at which the data has this size. */
        public double parameterAt(double dataBytes) {
            return Math.pow(dataBytes / bytes, 1.0 / power);
        }
    }

    /**
     * One rung of the ladder.
     *
     * @param answers the id of the finding that it removes from the step before; null for the first
     * @param threaded whether it can use more than one thread
     */
    public record StepInfo(String id, @Nullable String answers, boolean threaded, Source source) {}

    public Optional<StepInfo> step(String stepId) {
        return stepId.equals(BEST)
                ? Optional.of(steps.getLast())
                : steps.stream().filter(step -> step.id().equals(stepId)).findFirst();
    }

    public Optional<StepInfo> stepAfter(String stepId) {
        return steps.stream()
                .dropWhile(step -> !step.id().equals(stepId))
                .skip(1)
                .findFirst();
    }

    public Optional<StepInfo> stepBefore(String stepId) {
        return steps.reversed().stream()
                .dropWhile(step -> !step.id().equals(stepId))
                .skip(1)
                .findFirst();
    }
}
