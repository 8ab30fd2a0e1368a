package dev.rafter.cli;

import dev.rafter.lab.Caches;
import dev.rafter.model.Device;
import dev.rafter.model.Inventory;
import dev.rafter.model.Level;
import dev.rafter.text.Problem;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that ask for more of a run's counts. */
final class DetailOptions {
    @Option(names = "--lines", order = 2, descriptionKey = "cli.help.lines")
    boolean lines;

    @Option(
            names = "--cache",
            paramLabel = "${bundle:cli.label.level}=${bundle:cli.label.size}",
            order = 3,
            descriptionKey = "cli.help.cache")
    List<String> caches = new ArrayList<>();

    /** The sizes of {@code --cache}, once they have been held against the device. Empty when there are none. */
    Map<Level, Long> cacheBytes(Device device) {
        if (!(device instanceof Inventory cpu)) {
            if (lines || !caches.isEmpty()) {
                throw Problem.badInput("cli.cache.gpu", lines ? "--lines" : "--cache", device.id());
            }
            return Map.of();
        }
        var sizes = new EnumMap<Level, Long>(Level.class);
        for (String typed : caches) {
            String[] parts = typed.split("=", 2);
            Level level = Stream.of(Level.values())
                    .filter(each -> parts.length == 2 && each.name().equalsIgnoreCase(parts[0].strip()))
                    .findFirst()
                    .orElseThrow(() -> Problem.badInput("cli.cache.form", typed));
            if (sizes.put(level, Caches.size(level, parts[1])) != null) {
                throw Problem.badInput("cli.cache.twice", level);
            }
        }
        Caches.resized(cpu.hardware(), sizes);
        return sizes;
    }
}
