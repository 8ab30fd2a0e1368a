package dev.rafter.kernels.sgp4;

import dev.rafter.kernels.input.Input;
import dev.rafter.text.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a file of element sets, each of two lines with or without a name before them. */
final class TleReader {
    /** The start of JSON or XML, a keyword of an OMM, or a row of a table. */
    private static final Pattern OTHER_FORMAT = Pattern.compile(
            "^[\\[{<]|CCSDS_OMM|OBJECT_NAME|NORAD_CAT_ID|MEAN_MOTION|^(?:[^,;\\t]*+[,;\\t]){7}",
            Pattern.CASE_INSENSITIVE);

    /** A name has at most 24 characters, so a longer line that starts like this is none. */
    private static final Pattern ELEMENTS = Pattern.compile("[12]\\s+[A-Za-z]?\\d+[A-Za-z]?\\s.{16}");

    private final Input input;
    private boolean toldOfExtras;

    private TleReader(Input input) {
        this.input = input;
    }

    /** Refuses the file as soon as its satellites, at {@code bytesEach}, outgrow the memory. */
    static List<Tle> read(Input input, double bytesEach) {
        var reader = new TleReader(input);
        var satellites = new ArrayList<Tle>();
        for (String text = reader.next(); text != null; text = reader.next()) {
            satellites.add(reader.satellite(text));
            input.requireRoom(satellites.size() * bytesEach);
        }
        if (satellites.isEmpty()) {
            throw input.refusalAt(0, "kernel.sgp4.input.empty");
        }
        return satellites;
    }

    private Tle satellite(String start) {
        String name = "", text = start;
        if (!holdsElements(start)) {
            int nameLine = input.line();
            name = start.startsWith("0 ") ? start.substring(2).strip() : start;
            text = next();
            if (text == null || !holdsElements(text)) {
                throw noName(start, nameLine);
            }
        }
        if (text.startsWith("2")) {
            throw input.refusal("kernel.sgp4.input.no-first");
        }
        var first = new TleLine(input, text);
        text = next();
        if (text == null || !holdsElements(text) || text.startsWith("1")) {
            throw input.refusalAt(first.line(), "kernel.sgp4.input.no-second", first.number());
        }
        var second = new TleLine(input, text);
        if (!first.number().equals(second.number())) {
            throw input.refusal("kernel.sgp4.input.two-satellites", first.number(), second.number());
        }
        if (second.hasExtras() && !toldOfExtras) {
            toldOfExtras = true;
            input.warn(second.line(), "kernel.sgp4.input.extras");
        }
        return elements(name, first, second);
    }

    private Tle elements(String name, TleLine first, TleLine second) {
        // That model has other constants, and a different quantity in the place of B*.
        if (first.column(63) == '4') {
            throw input.refusalAt(first.line(), "kernel.sgp4.input.extended");
        }
        int year = (int) first.digits(19, 20);
        return new Tle(
                first.number(),
                name,
                Tle.julianDate(year + (year < 57 ? 2000 : 1900), first.decimal(21, 32, 0, 367)),
                first.exponential(54, 61),
                Math.toRadians(second.decimal(9, 16, 0, 180)),
                Math.toRadians(second.decimal(18, 25, 0, 360)),
                second.digits(27, 33) / 1e7,
                Math.toRadians(second.decimal(35, 42, 0, 360)),
                Math.toRadians(second.decimal(44, 51, 0, 360)),
                Tle.radiansAMinute(second.decimal(53, 63, 1e-8, 100)));
    }

    private Problem noName(String text, int line) {
        return OTHER_FORMAT.matcher(text).find()
                ? input.refusalAt(line, "kernel.sgp4.input.other-format")
                : input.refusalAt(
                        line, "kernel.sgp4.input.no-elements", text.length() > 30 ? text.substring(0, 30) + "…" : text);
    }

    private static boolean holdsElements(String text) {
        return ELEMENTS.matcher(text).lookingAt();
    }

    /** The next line that is neither blank nor a comment. A copy from a web page has non-breaking spaces. */
    private @Nullable String next() {
        for (String line = input.next(); line != null; line = input.next()) {
            String text = line.replace('\u00A0', ' ').strip();
            if (!text.isEmpty() && !text.startsWith("#")) {
                return text;
            }
        }
        return null;
    }
}
