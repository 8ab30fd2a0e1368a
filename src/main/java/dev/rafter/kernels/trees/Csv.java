package dev.rafter.kernels.trees;

import dev.rafter.kernels.input.Input;
import dev.rafter.text.Numerals;
import dev.rafter.text.Table;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** A table does not say which of its columns are nominal, so that is judged from their cells. */
final class Csv implements DataFile.Contents {
    /** More different numbers than this are measurements, not codes. */
    private static final int MOST_CODES = 12;

    private final Input input;
    private final Table table;
    private final Numerals numerals;

    Csv(List<String> start, Input input) {
        this.input = input;
        table = Table.read(start, input, Dataset.MOST_ROWS);
        numerals = new Numerals(table, input);
        DataFile.requireRoom(input, table.rows(), table.names().size());
    }

    @Override
    public List<String> names() {
        return table.names();
    }

    @Override
    public int rows() {
        return table.rows();
    }

    @Override
    public int line(int row) {
        return table.line(row);
    }

    @Override
    public Optional<Attribute> column(int index) {
        return Optional.of(
                nominal(index) ? labels(index) : new Attribute(names().get(index), List.of(), numerals.of(index)));
    }

    /** A column that is not nominal may still hold a stray word, which reading its numbers refuses by line. */
    private boolean nominal(int column) {
        var numbers = new Kind();
        var words = new Kind();
        boolean quoted = true;
        for (int row = 0; row < rows(); row++) {
            String cell = table.cell(row, column);
            String text = Table.unquoted(cell);
            if (!Table.missing(text)) {
                (Numerals.isNumber(text) ? numbers : words).add(text, row);
                quoted &= !text.equals(cell);
            }
        }
        if (numbers.cells == 0) {
            return words.cells > 0;
        }
        boolean codes = numbers.few() && numbers.seen.stream().allMatch(number -> number.matches("-?\\d+"));
        if (words.cells == 0) {
            // Weka marks a nominal value that looks like a number with apostrophes, as a spreadsheet does.
            return quoted && codes;
        }
        // Such as doors of 2, 3, 4 and "5more", or tickets of which many have letters.
        boolean manyWords = words.cells > 1 && 10 * words.cells >= numbers.cells;
        boolean mixed = (manyWords && (codes || !words.few())) || (words.cells > numbers.cells && numbers.few());
        if (mixed) {
            int row = Math.max(words.first, numbers.first);
            input.warn(
                    line(row),
                    "kernel.trees.input.mixed",
                    Table.shown(names().get(column)),
                    Table.shown(table.cell(row, column)));
        }
        return mixed;
    }

    /** Values are numbered as they first appear. Letter case tells only single letters apart. */
    private Attribute labels(int column) {
        var values = new ArrayList<String>();
        var codes = new HashMap<String, Integer>();
        double[] cells = new double[rows()];
        boolean warned = false;
        for (int row = 0; row < cells.length; row++) {
            String text = Normalizer.normalize(Table.unquoted(table.cell(row, column)), Normalizer.Form.NFC);
            if (Table.missing(text)) {
                cells[row] = Double.NaN;
                continue;
            }
            int code = codes.computeIfAbsent(text.length() > 1 ? text.toLowerCase(Locale.ROOT) : text, _ -> {
                values.add(text);
                return values.size() - 1;
            });
            if (!warned && !text.equals(values.get(code))) {
                input.warn(
                        line(row), "kernel.trees.input.letter-case", Table.shown(text), Table.shown(values.get(code)));
                warned = true;
            }
            cells[row] = code;
        }
        return new Attribute(names().get(column), values, cells);
    }

    /** The numbers of a column, or its words. */
    private static final class Kind {
        final Set<String> seen = new HashSet<>();
        int cells;
        int first;

        void add(String text, int row) {
            first = cells++ == 0 ? row : first;
            if (few()) {
                seen.add(text);
            }
        }

        boolean few() {
            return seen.size() <= MOST_CODES;
        }
    }
}
