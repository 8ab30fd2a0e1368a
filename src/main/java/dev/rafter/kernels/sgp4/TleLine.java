package dev.rafter.kernels.sgp4;

import dev.rafter.kernels.input.Input;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Line 1 or 2 of an element set. Its fields are found by column, counted from 1 as the format's definition does. */
final class TleLine {
    private static final int CHECKSUM = 69;

    /** The columns between the fields. Anything in one of them means that the fields have moved. */
    private static final List<Integer> GAPS_OF_FIRST = List.of(2, 9, 18, 33, 44, 53, 62),
            GAPS_OF_SECOND = List.of(2, 8, 17, 26, 34, 43, 52);

    /** Alpha-5 puts a letter for the ten thousands from 100,000 on, and leaves out I and O. */
    private static final Pattern NUMBER = Pattern.compile(" *\\d+|[A-HJ-NP-Z]\\d{4}");

    private static final Pattern DIGITS = Pattern.compile(" *\\d+");
    private static final Pattern DECIMAL = Pattern.compile(" *[+-]?\\d*[.,]\\d+ *");
    private static final Pattern EXPONENTIAL = Pattern.compile(" ?([+-]?)(\\d{5})([ +-])(\\d\\d?)");

    private final Input input;
    private final String text;
    private final int line;

    /** For the line that was read last. */
    TleLine(Input input, String text) {
        this.input = input;
        this.text = text;
        line = input.line();
        boolean first = text.startsWith("1");
        if (text.length() < (first ? 61 : 63)) {
            throw input.refusal("kernel.sgp4.input.short", text.length());
        }
        for (int gap : first ? GAPS_OF_FIRST : GAPS_OF_SECOND) {
            if (column(gap) != ' ') {
                throw input.refusal("kernel.sgp4.input.shifted", gap);
            }
        }
        // A digit too many in the last field moves no gap, and only shows here.
        if (Character.isDigit(column(CHECKSUM + 1))) {
            throw input.refusal("kernel.sgp4.input.shifted", CHECKSUM + 1);
        }
        if (column(CHECKSUM) == ' ') {
            input.warn(line, "kernel.sgp4.input.no-checksum");
        } else if (column(CHECKSUM) != '0' + checksum()) {
            input.warn(line, "kernel.sgp4.input.checksum", String.valueOf(column(CHECKSUM)), checksum());
        }
    }

    int line() {
        return line;
    }

    /** A space beyond the end. */
    char column(int column) {
        return column <= text.length() ? text.charAt(column - 1) : ' ';
    }

    boolean hasExtras() {
        return text.length() > CHECKSUM;
    }

    String number() {
        return field(3, 7, NUMBER).group().replace(' ', '0');
    }

    long digits(int from, int to) {
        return Long.parseLong(field(from, to, DIGITS).group().strip());
    }

    double decimal(int from, int to, double least, double most) {
        String field = field(from, to, DECIMAL).group().strip();
        double value = Double.parseDouble(field.replace(',', '.'));
        if (value < least || value > most) {
            throw input.refusalAt(line, "kernel.sgp4.input.range", from, to, field, plain(least), plain(most));
        }
        return value;
    }

    /** Such as -11606-4, which is −0.11606 × 10⁻⁴. */
    double exponential(int from, int to) {
        Matcher parts = field(from, to, EXPONENTIAL);
        return Double.parseDouble(
                parts.group(1) + "0." + parts.group(2) + "e" + parts.group(3).strip() + parts.group(4));
    }

    private Matcher field(int from, int to, Pattern form) {
        String field = text.substring(from - 1, to);
        Matcher matcher = form.matcher(field.toUpperCase(Locale.ROOT));
        if (!matcher.matches()) {
            throw input.refusalAt(line, "kernel.sgp4.input.field", from, to, field);
        }
        return matcher;
    }

    /** The last digit of the sum of the digits, with 1 for each minus sign. */
    private int checksum() {
        return text.chars()
                        .limit(CHECKSUM - 1)
                        .map(c -> c == '-' ? 1 : c >= '0' && c <= '9' ? c - '0' : 0)
                        .sum()
                % 10;
    }

    private static String plain(double limit) {
        return BigDecimal.valueOf(limit).stripTrailingZeros().toPlainString();
    }
}
