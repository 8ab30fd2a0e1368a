package dev.rafter.device;

import dev.rafter.text.Problem;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Cuts a compiler's log down to its first errors. */
final class BuildLog {
    private static final int MOST_LINES = 6;
    private static final int LONGEST_LINE = 240;

    private BuildLog() {}

    static Problem problem(String source, String log) {
        return Problem.failed("device.build-failed", source, firstErrors(log));
    }

    static String firstErrors(String log) {
        List<String> lines = log.lines().filter(line -> !line.isBlank()).toList();
        List<String> errors = lines.stream()
                .filter(line -> line.toLowerCase(Locale.ROOT).matches(".*\\b(error|fatal)\\b.*"))
                .toList();
        return (errors.isEmpty() ? lines : errors)
                .stream()
                        .limit(MOST_LINES)
                        .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "…" : line)
                        .collect(Collectors.joining("\n"));
    }
}
