package dev.rafter.worker.hardware;

import java.util.Optional;

/** Lines of {@code key: value}, as both {@code /proc} and {@code sysctl} print them. */
final class Fields {
    private Fields() {}

    static Optional<String> value(String text, String key) {
        return text.lines()
                .map(line -> line.split(":", 2))
                .filter(parts -> parts.length == 2 && parts[0].strip().equals(key))
                .map(parts -> parts[1].strip())
                .findFirst();
    }
}
