package dev.rafter.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormatSymbols;
import java.util.Optional;
import java.util.regex.Pattern;

/** Numbers as people type them. What could mean two things is refused, never guessed. */
public final class Typed {
    /** One separator and exactly three digits: a thousand in one country, and a little over one in another. */
    private static final String AMBIGUOUS = "[1-9]\\d{0,2}[.,]\\d{3}";

    private static final String GROUPED = "[1-9]\\d{0,2}([.,])\\d{3}(\\1\\d{3})+";
    private static final String DECIMAL = "[+-]?(\\d{1,30}([.,]\\d{0,30})?|[.,]\\d{1,30})([eE][+-]?\\d{1,2})?";

    private Typed() {}

    /**
     * Takes {@code 1000000}, {@code 1 000 000}, {@code 1_000_000}, {@code 1,000,000}, {@code 1e6} and {@code 2,5e6}. A
     * single group needs the local separator: {@code 1,024} in English, and {@code 1.024} in Portuguese.
     */
    public static long whole(String name, String text, long least, long most) {
        String digits = ungrouped(bare(text));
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

    /** For commands and files, so the same in every locale: a decimal point or comma, and no thousands separator. */
    public static double decimal(String name, String text, double least, double most) {
        return decimal(name, text, bare(text), least, most);
    }

    /**
     * For a field of the window. It also takes the local grouping, as in {@code 1.234,5}. A lone {@code 1.500} is then
     * refused, since a programmer in Brazil may mean either number by it.
     */
    public static double local(String name, String text, double least, double most) {
        String digits = bare(text);
        String plain = ungrouped(digits);
        if (digits.matches(AMBIGUOUS) && !plain.equals(digits)) {
            throw Problem.badInput(
                    "text.ambiguous.decimal", name, text.strip(), plain, editable(Double.parseDouble(plain) / 1000));
        }
        return decimal(name, text, plain, least, most);
    }

    /** A number for a field, as {@link #local} reads it: to four digits, and with no thousands separator. */
    public static String editable(double number) {
        return BigDecimal.valueOf(number)
                .round(new MathContext(4))
                .stripTrailingZeros()
                .toPlainString()
                .replace('.', symbols().getDecimalSeparator());
    }

    private static double decimal(String name, String text, String digits, double least, double most) {
        double value = parse(digits)
                .orElseThrow(() -> Problem.badInput("text.not-number", name, text.strip()))
                .doubleValue();
        if (value < least || value > most) {
            throw Problem.badInput(
                    "text.out-of-range", name, text.strip(), Units.number(least, 3), Units.number(most, 3));
        }
        return value;
    }

    /** Without the local thousands separators, where they stand as such. */
    private static String ungrouped(String digits) {
        String group = String.valueOf(symbols().getGroupingSeparator());
        String point = String.valueOf(symbols().getDecimalSeparator());
        String grouped = "[1-9]\\d{0,2}(" + Pattern.quote(group) + "\\d{3})+(" + Pattern.quote(point) + "\\d*)?";
        return digits.matches(grouped) ? digits.replace(group, "") : digits;
    }

    private static DecimalFormatSymbols symbols() {
        return DecimalFormatSymbols.getInstance(Language.locale());
    }

    private static String bare(String text) {
        return text.strip().replaceAll("(?<=\\d)[\\h_'](?=\\d{3}(?!\\d))", "");
    }

    private static Optional<BigDecimal> parse(String text) {
        return text.matches(DECIMAL) ? Optional.of(new BigDecimal(text.replace(',', '.'))) : Optional.empty();
    }
}
