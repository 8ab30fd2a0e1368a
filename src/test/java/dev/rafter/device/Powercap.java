package dev.rafter.device;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A folder laid out as Linux's {@code /sys/class/powercap}. */
public record Powercap(Path folder) {
    public Powercap zone(String zone, String name, long microjoules, long range) {
        return set(zone, "name", name).set(zone, "max_energy_range_uj", range).count(zone, microjoules);
    }

    public Powercap count(String zone, long microjoules) {
        return set(zone, "energy_uj", microjoules);
    }

    /** A reader sees the old value or the new, as it does in the kernel's files. */
    public Powercap set(String zone, String file, Object value) {
        try {
            Path place = Files.createDirectories(folder.resolve(zone));
            Files.move(
                    Files.writeString(place.resolve("next"), value + "\n"),
                    place.resolve(file),
                    StandardCopyOption.ATOMIC_MOVE);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
