package dev.rafter.kernels.spmv.matrix;

import dev.rafter.kernels.input.Input;

/** The fields of a Matrix Market file's lines, read as numbers. A line may be one of millions, so it is scanned by hand. */
final class Fields {
    /** No line that means anything has more. */
    private static final int MOST = 5;

    /** Of a field that is quoted in a refusal. */
    private static final int QUOTED_LENGTH = 40;

    private final Input input;
    private final int[] from = new int[MOST];
    private final int[] to = new int[MOST];
    private String line = "";
    private int count;

    private boolean decimalPoints;
    private boolean decimalCommas;

    /** The first value such as 1,234, whose comma could also mark the thousands, and its line. */
    private String doubtful = "";

    private int doubtfulLine;

    Fields(Input input) {
        this.input = input;
    }

    /** Goes to the next line that holds more than a comment, or returns false. */
    boolean next() {
        for (String text = input.next(); text != null; text = input.next()) {
            cut(text);
            if (count > 0) {
                return true;
            }
        }
        return false;
    }

    /** Takes the fields of a text, up to any comment. */
    void cut(String text) {
        line = text;
        count = 0;
        int comment = text.indexOf('%'), end = comment < 0 ? text.length() : comment;
        for (int at = 0; at < end; at++) {
            if (!separates(text.charAt(at))) {
                int first = at;
                while (at < end && !separates(text.charAt(at))) {
                    at++;
                }
                if (count < MOST) {
                    from[count] = first;
                    to[count] = at;
                }
                count++;
            }
        }
    }

    int count() {
        return count;
    }

    /** A field as it was written, or the start of a long one. */
    String text(int field) {
        return to[field] - from[field] <= QUOTED_LENGTH
                ? line.substring(from[field], to[field])
                : line.substring(from[field], from[field] + QUOTED_LENGTH) + "…";
    }

    /** A count or an index. It is exact up to 2⁵³, and no number of digits makes it wrap round. */
    double whole(int field) {
        int first = line.charAt(from[field]) == '+' ? from[field] + 1 : from[field];
        if (first == to[field] || afterDigits(first, to[field]) < to[field]) {
            throw input.refusal("kernel.spmv.input.not-whole", text(field));
        }
        double whole = 0;
        for (int at = first; at < to[field]; at++) {
            whole = Math.min(1e30, 10 * whole + (line.charAt(at) - '0'));
        }
        return whole;
    }

    /** A finite number, with a decimal point or comma, and with an exponent as C or Fortran writes it. */
    double real(int field) {
        int first = from[field], end = to[field];
        int digits = afterSign(first, end), mark = afterDigits(digits, end);
        boolean marked = mark < end && (line.charAt(mark) == '.' || line.charAt(mark) == ',');
        int mantissaEnd = marked ? afterDigits(mark + 1, end) : mark;
        boolean lettered = mantissaEnd < end && "eEdD".indexOf(line.charAt(mantissaEnd)) >= 0;
        int exponent = lettered ? mantissaEnd + 1 : mantissaEnd, exponentDigits = afterSign(exponent, end);
        // Fortran drops the letter to make room for a third digit: 0.25-100.
        boolean ends = lettered ? exponentDigits < end : mantissaEnd == end || (marked && end - exponentDigits == 3);
        if (mantissaEnd - digits <= (marked ? 1 : 0) || !ends || afterDigits(exponentDigits, end) < end) {
            throw input.refusal("kernel.spmv.input.not-number", text(field));
        }
        if (marked) {
            boolean likeThousands = mantissaEnd == end
                    && end - mark == 4
                    && mark > digits
                    && mark - digits <= 3
                    && line.charAt(digits) != '0';
            noteMark(field, line.charAt(mark), likeThousands);
        }
        String mantissa = line.substring(first, mantissaEnd).replace(',', '.');
        double value =
                Double.parseDouble(mantissaEnd == end ? mantissa : mantissa + 'e' + line.substring(exponent, end));
        if (Double.isInfinite(value)) {
            throw input.refusal("kernel.spmv.input.not-number", text(field));
        }
        return value;
    }

    /** After the last line: refuses a file in which nothing has shown what its commas mean. */
    void requireClearCommas() {
        if (doubtfulLine > 0 && !decimalCommas) {
            throw input.refusalAt(doubtfulLine, "kernel.spmv.input.doubtful-comma", doubtful);
        }
    }

    private void noteMark(int field, char mark, boolean likeThousands) {
        if (mark == '.') {
            decimalPoints = true;
        } else if (!likeThousands) {
            decimalCommas = true;
        } else if (doubtfulLine == 0) {
            doubtful = text(field);
            doubtfulLine = input.line();
        }
        if (decimalPoints && decimalCommas) {
            throw input.refusal("kernel.spmv.input.mixed-marks", text(field));
        }
    }

    private int afterSign(int at, int end) {
        return at < end && (line.charAt(at) == '+' || line.charAt(at) == '-') ? at + 1 : at;
    }

    private int afterDigits(int first, int end) {
        int at = first;
        while (at < end && line.charAt(at) >= '0' && line.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    private static boolean separates(char c) {
        return c == ' ' || c == '\t' || c == ';' || c == '\u00A0';
    }
}
