package dev.rafter.worker.own.answer;

import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the words around a printed number say that it is. */
final class Labels {
    private static final String KNOB =
            "(?:block|\\bb|tile|chunk|batch|thread|worker|task|\\bcore|unroll|cutoff|threshold|grain|padding)s?";

    /** Such as {@code block=32}, {@code TILE_SIZE: 8x8} and {@code 4 threads}. */
    private static final Pattern SETTING = Pattern.compile("(?i)" + KNOB
            + "[ _]?(?:size|count|factor)?\\W{0,9}(\\d+)(?: ?x ?(\\d+))?|(\\d+) (?:thread|worker|task|core)");

    private static final Pattern ERROR = Pattern.compile("(?i)(?<!\\p{L})err|error|diff|residual|deviation");

    private Labels() {}

    /** Whether the number says how the work is divided, and not how much there is or what came of it. */
    static boolean namesSetting(String line, String number) {
        return SETTING.matcher(line)
                .results()
                .anyMatch(found -> IntStream.rangeClosed(1, found.groupCount())
                        .mapToObj(found::group)
                        .anyMatch(number::equals));
    }

    /** Whether it reports how far a result is from a known one. */
    static boolean reportsError(String line) {
        return ERROR.matcher(line).find();
    }
}
