package dev.rafter.lesson;

import dev.rafter.model.Machine;
import dev.rafter.model.Study;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that a lesson can quote at one moment.
 *
 * @param machine the one that all the results are of; null when there is no such device
 * @param searching whether a device may still turn up
 * @param results by the names of their measurements
 */
public record Facts(
        Lesson lesson, Study study, @Nullable Machine machine, boolean searching, Map<String, Result> results) {
    /** Whether two sets of roofs are of one device, so that its runs can be compared. */
    public static boolean sameDevice(Machine one, Machine other) {
        return one.device().equals(other.device())
                && one.name().equals(other.name())
                && Objects.equals(one.hardware(), other.hardware())
                && Objects.equals(one.gpu(), other.gpu());
    }

    public Optional<Result> result(@Nullable String name) {
        return Optional.ofNullable(name).map(results::get);
    }

    Value value(Quote quote) {
        if (quote.of().equals(Quote.MACHINE)) {
            return machine != null
                    ? read(MachineFields.ALL, quote, machine)
                    : searching ? Value.None.UNKNOWN : Value.None.ABSENT;
        }
        Result result = results.get(quote.of());
        if (result == null) {
            return Value.None.UNKNOWN;
        }
        if (result.sweep() != null) {
            return study.sweep(result.sweep())
                    .map(sweep -> read(SweepFields.ALL, quote, new SweepFields.Of(study, sweep)))
                    .orElse(Value.None.UNKNOWN);
        }
        String other = quote.argument().isEmpty()
                ? lesson.measure(quote.of()).map(Measure::after).orElse(null)
                : quote.argument();
        return read(
                RunFields.ALL,
                quote,
                new RunFields.Of(study, result.run(), result(other).map(Result::run), quote.argument()));
    }

    private static <T> Value read(Map<String, Field<T>> fields, Quote quote, T of) {
        return Objects.requireNonNull(fields.get(quote.field())).read().apply(of);
    }
}
