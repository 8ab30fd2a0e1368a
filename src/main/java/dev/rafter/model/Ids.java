package dev.rafter.model;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Ids such as {@code r1} and {@code r2}. */
final class Ids {
    private Ids() {}

    static String next(String prefix, Stream<String> taken) {
        return prefix + (highest(prefix, taken) + 1);
    }

    /** Zero when none of them is this prefix and a number. */
    static long highest(String prefix, Stream<String> taken) {
        return taken.filter(Pattern.compile(prefix + "\\d{1,15}").asMatchPredicate())
                .mapToLong(id -> Long.parseLong(id, prefix.length(), id.length(), 10))
                .max()
                .orElse(0);
    }
}
