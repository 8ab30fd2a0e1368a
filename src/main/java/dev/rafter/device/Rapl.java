package dev.rafter.device;

import dev.rafter.model.Energy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** The energy counters of Intel's and AMD's CPU packages and of their memory, as Linux shows them. */
public final class Rapl implements PowerSource {
    /** The smallest range is 65 kJ, which lasts two minutes at 500 W. */
    private static final Duration BETWEEN_READINGS = Duration.ofSeconds(15);

    /** Desktop boards switch a limit off by setting it to 4095 W. */
    private static final double NO_LIMIT_WATTS = 1000;

    private final List<Path> packages;
    private final List<Counter> counters;
    private final boolean withMemory;

    private Rapl(List<Path> packages, List<Path> memories) {
        this.packages = packages;
        // Some virtual machines show a memory zone that never counts.
        List<Path> counting = memories.stream()
                .filter(zone -> number(zone.resolve("energy_uj")).orElse(0) > 0)
                .toList();
        withMemory = !counting.isEmpty();
        counters = Stream.concat(packages.stream(), counting.stream())
                .map(Counter::new)
                .toList();
    }

    /** This machine's, kept up with for as long as the process lives. */
    public static Optional<PowerSource> find() {
        return in(Path.of(System.getProperty("rafter.powercap", "/sys/class/powercap")))
                .map(rapl -> rapl.followed(BETWEEN_READINGS));
    }

    /**
     * A package's zone includes its {@code core} and {@code uncore} but not its {@code dram}. {@code psys} includes the
     * packages, and {@code intel-rapl-mmio} shows them a second time.
     */
    static Optional<Rapl> in(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> zones = entries.filter(
                            zone -> zone.getFileName().toString().matches("intel-rapl(:\\d+)+"))
                    .toList();
            List<Path> packages = named(zones, "package-.*");
            return packages.isEmpty() ? Optional.empty() : Optional.of(new Rapl(packages, named(zones, "dram")));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    /** A counter does not tell how often it has wrapped around, so a sleeping thread reads it at least once a lap. */
    Rapl followed(Duration period) {
        if (joules().isPresent()) {
            Thread.ofPlatform().daemon().name("rapl").start(() -> {
                try {
                    do {
                        Thread.sleep(period);
                    } while (joules().isPresent());
                } catch (InterruptedException stopped) {
                    Thread.currentThread().interrupt();
                }
            });
        }
        return this;
    }

    @Override
    public Energy.Basis basis() {
        return withMemory ? Energy.Basis.RAPL_DRAM : Energy.Basis.RAPL;
    }

    /** Since Linux 5.10 only root may read the counters, unless an administrator has opened them. */
    @Override
    public synchronized OptionalDouble joules() {
        long microjoules = 0;
        for (Counter counter : counters) {
            if (!counter.advance()) {
                return OptionalDouble.empty();
            }
            microjoules += counter.total;
        }
        return OptionalDouble.of(microjoules * 1e-6);
    }

    /** The counters move once a millisecond. */
    @Override
    public double leastSeconds() {
        return 0.02;
    }

    /** Anyone may read the limits. A run of seconds is held only by the short-term one, which is above the rated power. */
    @Override
    public OptionalDouble limitWatts() {
        double sum = 0;
        for (Path zone : packages) {
            OptionalDouble watts = Stream.of(
                            "constraint_0_max_power_uw", "constraint_0_power_limit_uw", "constraint_1_power_limit_uw")
                    .mapToDouble(file -> number(zone.resolve(file)).orElse(0) * 1e-6)
                    .filter(limit -> limit > 0 && limit < NO_LIMIT_WATTS)
                    .max();
            if (watts.isEmpty()) {
                return watts;
            }
            sum += watts.getAsDouble();
        }
        return OptionalDouble.of(sum);
    }

    private static List<Path> named(List<Path> zones, String pattern) {
        return zones.stream()
                .filter(zone -> text(zone.resolve("name")).matches(pattern))
                .toList();
    }

    private static OptionalLong number(Path file) {
        String text = text(file);
        return text.matches("\\d{1,18}") ? OptionalLong.of(Long.parseLong(text)) : OptionalLong.empty();
    }

    private static String text(Path file) {
        try {
            return Files.readString(file).strip();
        } catch (IOException unreadable) {
            return "";
        }
    }

    /** One zone's microjoules since its first reading. After a reading that failed, a lap may have been missed. */
    private static final class Counter {
        private final Path file;
        private final long range;
        private long last;
        private long total;

        Counter(Path zone) {
            file = zone.resolve("energy_uj");
            range = number(zone.resolve("max_energy_range_uj")).orElse(0);
            last = number(file).orElse(-1);
        }

        boolean advance() {
            long now = last < 0 ? -1 : number(file).orElse(-1);
            if (now < 0 || (now < last && range < last)) {
                last = -1;
                return false;
            }
            total += now >= last ? now - last : range - last + now;
            last = now;
            return true;
        }
    }
}
