package dev.rafter.kernels.trees;

import dev.rafter.kernels.input.Input;
import dev.rafter.text.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Weka's attribute-relation file format, with dense or sparse rows. */
final class Arff implements DataFile.Contents {
    private static final Pattern KEYWORD = Pattern.compile("(?is)\\s*@(relation|attribute|data)\\b(.*)");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eEdD][+-]?\\d{1,9})?");

    private final Input input;
    private final List<Declared> columns = new ArrayList<>();
    private int[] lines = new int[1];
    private final List<String> names;
    private int rows;

    private static final class Declared {
        final String name;
        final List<String> values = new ArrayList<>();
        final Map<String, Integer> codes = new HashMap<>();
        boolean ignored;
        double[] cells = new double[1];

        Declared(String name) {
            this.name = name;
        }
    }

    static boolean startsWith(String line) {
        return KEYWORD.matcher(line).matches();
    }

    /** {@code first} is the line that was read last. */
    Arff(String first, Input input) {
        this.input = input;
        boolean inData = false;
        for (String line = first; line != null; line = input.next()) {
            var tokens = new ArffLine(line, input);
            if (tokens.atEnd()) {
                continue;
            }
            if (inData) {
                row(tokens);
            } else {
                inData = declaration(line);
            }
        }
        if (!inData) {
            throw input.refusalAt(0, "kernel.trees.input.no-data");
        }
        DataFile.requireRoom(input, rows, columns.size());
        names = columns.stream().map(column -> column.name).toList();
    }

    /** Returns whether the data starts here. */
    private boolean declaration(String line) {
        Matcher keyword = KEYWORD.matcher(line);
        if (!keyword.matches()) {
            throw input.refusal("kernel.trees.input.declaration", Table.shown(line.strip()));
        }
        var rest = new ArffLine(keyword.group(2), input);
        boolean data = keyword.group(1).equalsIgnoreCase("data");
        if (data) {
            rest.expectEnd();
        } else if (keyword.group(1).equalsIgnoreCase("attribute")) {
            attribute(rest);
        }
        return data;
    }

    private void attribute(ArffLine tokens) {
        var column = new Declared(tokens.word());
        columns.add(column);
        if (tokens.take('{')) {
            for (String value : tokens.values()) {
                if (!value.isEmpty() && column.codes.putIfAbsent(value, column.values.size()) == null) {
                    column.values.add(value);
                }
            }
            if (!tokens.take('}') || column.values.isEmpty()) {
                throw input.refusal("kernel.trees.input.values", Table.shown(column.name));
            }
            tokens.expectEnd();
            return;
        }
        // A range or a date's format may follow the type.
        String type = tokens.word();
        switch (type.toLowerCase(Locale.ROOT)) {
            case "numeric", "real", "integer" -> {}
            case "string", "date" -> column.ignored = true;
            default -> throw input.refusal("kernel.trees.input.type", Table.shown(column.name), Table.shown(type));
        }
    }

    private void row(ArffLine tokens) {
        if (rows == lines.length) {
            DataFile.requireRoom(input, rows, columns.size());
            lines = Arrays.copyOf(lines, 2 * rows);
            columns.forEach(column -> column.cells = Arrays.copyOf(column.cells, 2 * rows));
        }
        if (tokens.take('{')) {
            sparse(tokens);
        } else {
            List<String> values = tokens.values();
            refuseWeight(tokens);
            boolean trailingComma =
                    values.size() == columns.size() + 1 && values.getLast().isEmpty();
            if (values.size() != columns.size() && !trailingComma) {
                throw input.refusal("kernel.trees.input.ragged", values.size(), columns.size());
            }
            for (int index = 0; index < columns.size(); index++) {
                store(columns.get(index), values.get(index));
            }
        }
        tokens.expectEnd();
        lines[rows++] = input.line();
    }

    /** What a sparse row leaves out is zero, which for a nominal column is its first value. */
    private void sparse(ArffLine tokens) {
        var given = new HashSet<Integer>();
        while (!tokens.take('}')) {
            String word = tokens.word();
            int index = word.matches("\\d{1,9}") ? Integer.parseInt(word) : columns.size();
            if (index >= columns.size() || !given.add(index)) {
                throw input.refusal("kernel.trees.input.sparse", columns.size() - 1);
            }
            String value = tokens.word();
            if (value.isEmpty()) {
                throw input.refusal("kernel.trees.input.sparse", columns.size() - 1);
            }
            store(columns.get(index), value);
            tokens.take(',');
        }
        tokens.take(',');
        refuseWeight(tokens);
    }

    private void refuseWeight(ArffLine tokens) {
        if (tokens.take('{')) {
            throw input.refusal("kernel.trees.input.weight");
        }
    }

    private void store(Declared column, String text) {
        Integer code = column.codes.get(text);
        if (code != null) {
            column.cells[rows] = code;
        } else if (column.ignored) {
            column.cells[rows] = Double.NaN;
        } else {
            column.cells[rows] = column.values.isEmpty() ? number(column, text) : inOtherCase(column, text);
        }
    }

    private double number(Declared column, String text) {
        if (Table.missing(text)) {
            return Double.NaN;
        }
        if (!NUMBER.matcher(text).matches()) {
            throw input.refusal("text.table.not-number", Table.shown(text), Table.shown(column.name));
        }
        double number = Double.parseDouble(text.replace('d', 'e').replace('D', 'e'));
        if (Double.isInfinite(number)) {
            throw input.refusal("text.table.too-large", Table.shown(text), Table.shown(column.name));
        }
        return number;
    }

    private double inOtherCase(Declared column, String text) {
        List<String> alike =
                column.values.stream().filter(text::equalsIgnoreCase).toList();
        if (alike.size() == 1) {
            return column.values.indexOf(alike.getFirst());
        }
        if (Table.missing(text)) {
            return Double.NaN;
        }
        throw input.refusal("kernel.trees.input.undeclared", Table.shown(text), Table.shown(column.name));
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public int line(int row) {
        return lines[row];
    }

    @Override
    public Optional<Attribute> column(int index) {
        Declared column = columns.get(index);
        return column.ignored
                ? Optional.empty()
                : Optional.of(new Attribute(column.name, column.values, Arrays.copyOf(column.cells, rows)));
    }
}
