package dev.rafter.lab;

import dev.rafter.model.Cache;
import dev.rafter.model.Hardware;
import dev.rafter.model.Level;
import dev.rafter.model.Origin;
import dev.rafter.text.Problem;
import dev.rafter.text.Typed;
import dev.rafter.text.Units;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Caches that a user imagines in place of the machine's. */
public final class Caches {
    private static final long LEAST_BYTES = 1 << 10;
    private static final long MOST_BYTES = 4L << 30;

    /** Only the last level's model can sample its sets. The others need memory for every line. */
    private static final long MOST_NEAR_BYTES = 64 << 20;

    private static final Pattern SIZE = Pattern.compile("(?i)(.*?\\d)\\h*(?:([kmg])i?)?b?");

    private Caches() {}

    /** Takes {@code 48K}, {@code 1,5 MB}, {@code 2MiB} or plain bytes. As on every datasheet of a cache, a kilobyte is 1024. */
    public static long size(Level level, String typed) {
        Matcher parts = SIZE.matcher(typed.strip());
        if (!parts.matches()) {
            throw Problem.badInput("lab.cache.not-size", level, typed.strip());
        }
        String unit = parts.group(2);
        return unit == null
                ? Typed.whole(level.name(), parts.group(1), 0, Long.MAX_VALUE)
                : Math.round(Math.scalb(
                        Typed.decimal(level.name(), parts.group(1), 0, 1e9),
                        10 * ("kmg".indexOf(unit.toLowerCase(Locale.ROOT)) + 1)));
    }

    /** The machine's caches with some sizes changed, each to a whole number of sets. Throws a {@link Problem} for one that cannot be. */
    public static List<Cache> resized(Hardware hardware, Map<Level, Long> sizes) {
        sizes.keySet().stream()
                .filter(level -> hardware.cache(level).isEmpty())
                .findFirst()
                .ifPresent(level -> {
                    throw Problem.badInput(
                            "lab.cache.absent",
                            level,
                            hardware.caches().stream()
                                    .map(cache -> cache.level().name())
                                    .collect(Collectors.joining(", ")));
                });
        return hardware.caches().stream()
                .map(cache -> {
                    Long bytes = sizes.get(cache.level());
                    return bytes == null
                            ? cache
                            : resized(
                                    cache, bytes, cache.equals(hardware.caches().getLast()));
                })
                .toList();
    }

    private static Cache resized(Cache cache, long bytes, boolean last) {
        long most = last ? MOST_BYTES : MOST_NEAR_BYTES;
        if (bytes < LEAST_BYTES || bytes > most) {
            throw Problem.badInput(
                    "lab.cache.out-of-range",
                    cache.level(),
                    Units.size((double) bytes),
                    Units.size((double) LEAST_BYTES),
                    Units.size((double) most));
        }
        long setBytes = (long) cache.lineBytes() * cache.ways();
        long whole = Math.max(1, Math.round((double) bytes / setBytes)) * setBytes;
        return new Cache(cache.level(), whole, cache.lineBytes(), cache.ways(), cache.copies(), Origin.DECLARED);
    }
}
