package dev.rafter.lesson;

import dev.rafter.lab.Plan;
import dev.rafter.lab.Request;
import dev.rafter.lab.Sweeps;
import dev.rafter.model.Device;
import dev.rafter.model.Sweep;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A measurement that a lesson asks for, under the name by which it quotes the result.
 *
 * @param subject null for the text in the editor, which the lesson started from a template
 * @param after the name of the round before
 * @param varied a sweep's parameter; otherwise empty
 * @param values a sweep's values; empty for those that Rafter suggests
 */
public record Measure(
        Kind kind,
        String name,
        @Nullable Subject subject,
        @Nullable String after,
        String varied,
        List<String> values) implements Stop {
    public enum Kind {
        RUN,
        SWEEP,
        TUNE
    }

    /** The points of a sweep on one device. */
    public List<String> valuesOn(Device device) {
        Subject swept = Objects.requireNonNull(subject);
        if (values.isEmpty()) {
            Plan plan = Plan.of(device, swept.request(device));
            return Sweeps.suggest(device, plan.kernel(), plan.step(), varied);
        }
        return valuesAmong(device.unmeasured("").allThreads());
    }

    /** All the runs that it would make. Throws a {@link Problem} that says why it cannot on this device. */
    public List<Plan> plans(Device device) {
        if (subject == null) {
            return List.of();
        }
        Request request = subject.request(device);
        return kind == Kind.SWEEP
                ? Sweeps.plan(device, request, varied, valuesOn(device))
                : List.of(Plan.of(device, request));
    }

    /** On a small machine, "half" may be a count that is in the list already. */
    List<String> valuesAmong(int allThreads) {
        return varied.equals(Sweep.THREADS)
                ? values.stream()
                        .map(value -> Subject.threadsAmong(value, allThreads))
                        .distinct()
                        .sorted()
                        .map(Object::toString)
                        .toList()
                : values;
    }
}
