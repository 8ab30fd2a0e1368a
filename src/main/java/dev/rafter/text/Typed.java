package dev.rafter.text;

import java.math.BigDecimal;
import java.util.Optional;

/** Numbers as people type them. What could mean two things is refused, never guessed. */
public final class Typed {
    /** One separator and exactly three digits: a thousand in one country, and a little over one in another. */
    private static final String AMBIGUOUS = "[1-9]\\d{0,2}[.,]\\d{3}";

    private static final String GROUPED = "[1-9]\\d{0,2}([.,])\\d{3}(\\1\\d{3})+";
    private static final String DECIMAL = "[+-]?(\\d{1,30}([.,]\\d{0,30})?|[.,]\\d{1,30})([eE][+-]?\\d{1,2})?";

    private Typed() {}

    /** Takes {@code 1000000}, {@code 1 000 000}, {@code 1_000_000}, {@code 1,000,000}, {@code 1e6} and {@code 2,5e6}. */
    public static long whole(String name, String text, long least, long most) {
        String digits = bare(text);
        if (digits.matches(AMBIGUOUS)) {
            throw Problem.badInput("text.ambiguous", name, text.strip(), digits.replaceAll("[.,]", ""));
        }
        BigDecimal value = parse(digits.matches(GROUPED) ? digits.replaceAll("[.,]", "") : digits)
                .filter(number -> number.stripTrailingZeros().scale() <= 0)
                .orElseThrow(() -> Problem.badInput("text.not-whole", name, text.strip()));
        if (value.compareTo(BigDecimal.valueOf(least)) < 0 || value.compareTo(BigDecimal.valueOf(most)) > 0) {
            throw Problem.badInput("text.out-of-range", name, text.strip(), Long.toString(least), Long.toString(most));
        }
        return value.longValueExact();
    }

    /** Takes a decimal point or a decimal comma, and no thousands separator. */
    public static double decimal(String name, String text, double least, double most) {
        double value = parse(bare(text))
                .orElseThrow(() -> Problem.badInput("text.not-number", name, text.strip()))
                .doubleValue();
        if (value < least || value > most) {
            throw Problem.badInput(
                    "text.out-of-range", name, text.strip(), Units.number(least, 3), Units.number(most, 3));
        }
        return value;
    }

    private static String bare(String text) {
        return text.strip().replaceAll("(?<=\\d)[\\h_'](?=\\d{3}(?!\\d))", "");
    }

    private static Optional<BigDecimal> parse(String text) {
        return text.matches(DECIMAL) ? Optional.of(new BigDecimal(text.replace(',', '.'))) : Optional.empty();
    }
}
