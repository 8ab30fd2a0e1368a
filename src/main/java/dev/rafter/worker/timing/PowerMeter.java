package dev.rafter.worker.timing;

import dev.rafter.device.PowerSource;
import dev.rafter.model.Energy;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The mean power of the device while a run's samples are taken. It is read before the first and after the last, and
 * never between them. A worker times on one device, so it has one meter.
 */
public final class PowerMeter {
    private static volatile PowerMeter current = new PowerMeter(null);

    private final @Nullable PowerSource source;
    private volatile Span firstCall = Span.EMPTY;

    /** The energy over some time; NaN when it could not be read. */
    record Span(double joules, double seconds) {
        static final Span EMPTY = new Span(0, 0);

        Span plus(Span other) {
            return new Span(joules + other.joules, seconds + other.seconds);
        }
    }

    /** A span that has begun. */
    final class Lap {
        private final double joules = joules();
        private final long start = System.nanoTime();

        Span end() {
            double seconds = (System.nanoTime() - start) * 1e-9;
            return new Span(joules() - joules, seconds);
        }
    }

    PowerMeter(@Nullable PowerSource source) {
        this.source = source;
    }

    /** Names the device of this worker's runs. */
    public static void use(Optional<PowerSource> source) {
        current = new PowerMeter(source.orElse(null));
    }

    static PowerMeter current() {
        return current;
    }

    Lap begin() {
        return new Lap();
    }

    /** A long first call is a sample too, though that is only known afterwards. */
    void keepFirstCall(Span span) {
        firstCall = span;
    }

    Span firstCall() {
        return firstCall;
    }

    /** Of one call of so many seconds. A counter that stood still, as in some virtual machines, has measured nothing. */
    Optional<Energy> energy(Span samples, double seconds) {
        if (source == null) {
            return Optional.empty();
        }
        if (samples.joules() > 0 && samples.seconds() >= source.leastSeconds()) {
            return Optional.of(Energy.of(source.basis(), samples.joules() / samples.seconds(), seconds));
        }
        OptionalDouble limit = source.limitWatts();
        return limit.isPresent()
                ? Optional.of(Energy.of(Energy.Basis.LIMIT, limit.getAsDouble(), seconds))
                : Optional.empty();
    }

    private double joules() {
        return source == null ? Double.NaN : source.joules().orElse(Double.NaN);
    }
}
