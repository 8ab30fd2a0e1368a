package dev.rafter.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Tells from a table's first lines what separates its cells. */
final class Separator {
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=([,;|\t])\"?[,; ]*");

    private Separator() {}

    /** A line that declares it is blanked, so that the others keep their numbers. */
    static char of(List<String> lines) {
        Matcher declared = DECLARED.matcher(lines.isEmpty() ? "" : lines.getFirst());
        if (declared.matches()) {
            lines.set(0, "");
            return declared.group(1).charAt(0);
        }
        String sample = String.join("\n", lines);
        int tabs = evenRows(sample, '\t');
        int semicolons = evenRows(sample, ';');
        int rival = Math.max(tabs, semicolons);
        // Where another separator parts most rows, a comma between digits is a decimal one.
        boolean rivalled =
                2L * rival > lines.stream().filter(line -> !line.isBlank()).count();
        int commas = evenRows(rivalled ? sample.replaceAll("(?<=\\d),(?=\\d)", ".") : sample, ',');
        return commas > rival || rival == 0 ? ',' : tabs >= semicolons ? '\t' : ';';
    }

    static CSVFormat format(char separator) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
    }

    /** The most rows that it cuts into the same number of cells, if that is more than one. */
    private static int evenRows(String sample, char separator) {
        var widths = new HashMap<Integer, Integer>(Map.of(1, 0));
        try (CSVParser parser = CSVParser.parse(sample, format(separator))) {
            for (CSVRecord row : parser) {
                widths.merge(row.size(), row.size() > 1 ? 1 : 0, Integer::sum);
            }
        } catch (IOException | UncheckedIOException quotes) {
            // A wrong separator or the sample's end has cut a quoted cell. The rows before it still count.
        }
        return Collections.max(widths.values());
    }
}
