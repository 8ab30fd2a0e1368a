package dev.rafter.kernels.trees;

import dev.rafter.kernels.input.Input;
import dev.rafter.text.Table;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes a {@link Dataset} of a user's CSV or ARFF file: finds the target, and leaves out what no tree should see. */
final class DataFile {
    /** With fewer different values, a column may well be a measurement or a class. */
    private static final int FEW = 10;

    private static final int MOST_NAMES_LISTED = 40;
    private static final Pattern IDENTIFIER = Pattern.compile("(?i:(.*[ _.-])?id|id[ _.-].*|index)|.*\\p{Ll}I[dD]");

    /** What pandas and readr call a column that had no name in an earlier file. */
    private static final Pattern RENAMED = Pattern.compile("Unnamed: \\d+(\\.\\d+)?|\\.\\.\\.1");

    private final Input input;
    private final Contents file;

    /** A file that has been parsed. Its columns are interpreted one by one. */
    interface Contents {
        List<String> names();

        int rows();

        int line(int row);

        /** Empty for a column of a kind that no tree can test. */
        Optional<Attribute> column(int index);
    }

    private DataFile(Input input, Contents file) {
        this.input = input;
        this.file = file;
    }

    /** {@code target} is a column's name or number, or blank for the last. */
    static Dataset read(Input input, String target) {
        var start = new ArrayList<String>();
        String line = input.next();
        for (; line != null; line = input.next()) {
            start.add(line);
            if (!line.isBlank() && !line.strip().startsWith("%")) {
                break;
            }
        }
        Contents file = line != null && Arff.startsWith(line) ? new Arff(line, input) : new Csv(start, input);
        return new DataFile(input, file).dataset(Normalizer.normalize(target.strip(), Normalizer.Form.NFC));
    }

    static void requireRoom(Input input, int rows, int columns) {
        if (rows > Dataset.MOST_ROWS) {
            throw input.refusalAt(0, "kernel.trees.input.too-many-rows", Dataset.MOST_ROWS);
        }
        input.requireRoom(Training.COPIES * rows * Training.rowBytes(columns));
    }

    private Dataset dataset(String wanted) {
        if (file.rows() == 0) {
            throw input.refusalAt(0, "kernel.trees.input.no-rows");
        }
        if (file.names().size() < 2) {
            throw input.refusalAt(0, "kernel.trees.input.one-column");
        }
        file.names().forEach(name -> requireLegible(name, 0));
        int index = find(wanted);
        Attribute column =
                column(index).orElseThrow(() -> input.refusalAt(0, "kernel.trees.input.target-kind", name(index)));
        int[] kept = rowsWithClass(column, index);
        Attribute target = classes(column.only(kept), index, kept);
        if (target.distinct().length == 1) {
            input.warn(0, "kernel.trees.input.one-class", name(index));
        }
        var attributes = new ArrayList<Attribute>();
        for (int other = 0; other < file.names().size(); other++) {
            if (other != index) {
                predictor(other).ifPresent(attribute -> attributes.add(attribute.only(kept)));
            }
        }
        if (attributes.isEmpty()) {
            throw input.refusalAt(0, "kernel.trees.input.no-predictor");
        }
        return new Dataset(attributes, target, file.names());
    }

    private Optional<Attribute> column(int index) {
        Optional<Attribute> found = file.column(index);
        found.filter(column -> !column.numeric()).ifPresent(column -> {
            for (int row = 0; row < column.rows(); row++) {
                if (!Double.isNaN(column.at(row))) {
                    requireLegible(column.values().get((int) column.at(row)), file.line(row));
                }
            }
        });
        return found;
    }

    /** Every letter that is not UTF-8 reads as the same mark, so different values would become one. */
    private void requireLegible(String text, int line) {
        if (text.indexOf('\uFFFD') >= 0) {
            throw input.refusalAt(line, "kernel.trees.input.not-utf8", Table.shown(text));
        }
    }

    /** A name comes before a number, and its own letter case before another. */
    private int find(String wanted) {
        List<String> names = file.names();
        if (wanted.isEmpty()) {
            return names.size() - 1;
        }
        for (Predicate<String> same : List.<Predicate<String>>of(wanted::equals, wanted::equalsIgnoreCase)) {
            int[] found = IntStream.range(0, names.size())
                    .filter(index -> same.test(Normalizer.normalize(names.get(index), Normalizer.Form.NFC)))
                    .toArray();
            if (found.length > 1) {
                throw input.refusalAt(
                        0, "kernel.trees.input.target-twice", Table.shown(wanted), found[0] + 1, found[1] + 1);
            }
            if (found.length == 1) {
                return found[0];
            }
        }
        int number = wanted.matches("#?\\d{1,9}") ? Integer.parseInt(wanted.replace("#", "")) : 0;
        if (number < 1 || number > names.size()) {
            String list =
                    names.stream().limit(MOST_NAMES_LISTED).map(Table::shown).collect(Collectors.joining(", "));
            throw input.refusalAt(
                    0,
                    "kernel.trees.input.no-target",
                    Table.shown(wanted),
                    names.size(),
                    names.size() > MOST_NAMES_LISTED ? list + ", …" : list);
        }
        return number - 1;
    }

    private int[] rowsWithClass(Attribute column, int index) {
        int[] kept = IntStream.range(0, file.rows())
                .filter(row -> !Double.isNaN(column.at(row)))
                .toArray();
        if (kept.length == 0) {
            throw input.refusalAt(0, "kernel.trees.input.target-empty", name(index));
        }
        if (kept.length < file.rows()) {
            int first = IntStream.range(0, file.rows())
                    .filter(row -> Double.isNaN(column.at(row)))
                    .findFirst()
                    .orElseThrow();
            input.warn(file.line(first), "kernel.trees.input.no-class", file.rows() - kept.length, name(index));
        }
        return kept;
    }

    /** Whole numbers such as 0 and 1 name classes, as long as they recur. */
    private Attribute classes(Attribute column, int index, int[] kept) {
        double[] distinct = column.distinct();
        for (int row = 0; row < kept.length; row++) {
            if (column.at(row) != Math.rint(column.at(row))) {
                throw input.refusalAt(
                        file.line(kept[row]),
                        "kernel.trees.input.continuous",
                        name(index),
                        Printout.number(column.at(row)));
            }
        }
        int classes = column.numeric() ? distinct.length : column.values().size();
        if (classes > Dataset.MOST_CLASSES || mostlyDifferent(column)) {
            throw input.refusalAt(0, "kernel.trees.input.many-classes", name(index), classes, kept.length);
        }
        if (!column.numeric()) {
            return column;
        }
        return new Attribute(
                column.name(),
                Arrays.stream(distinct).mapToObj(Printout::number).toList(),
                Arrays.stream(column.cells())
                        .map(cell -> Arrays.binarySearch(distinct, cell))
                        .toArray());
    }

    private Optional<Attribute> predictor(int index) {
        Optional<Attribute> column = column(index);
        if (column.isEmpty()) {
            input.warn(0, "kernel.trees.input.ignored", name(index));
            return column;
        }
        Attribute attribute = column.get();
        if (file.names().size() > 2 && identifies(attribute, index)) {
            input.warn(0, "kernel.trees.input.identifier", name(index));
            return Optional.empty();
        }
        // C4.5 copies a row that misses a nominal value into every branch.
        double copies = (double) (attribute.rows() - attribute.known().length)
                * attribute.values().size();
        input.requireRoom(copies * 2 * Training.rowBytes(file.names().size()));
        return column;
    }

    /** A tree would learn such a column by heart, or learn from it how the file was sorted. */
    private boolean identifies(Attribute attribute, int index) {
        if (!attribute.numeric()) {
            return mostlyDifferent(attribute);
        }
        int rows = attribute.rows();
        boolean counts =
                index == 0 && IntStream.range(0, rows).allMatch(row -> attribute.at(row) == attribute.at(0) + row);
        boolean named = isRowLabel(index)
                ? mostlyDifferent(attribute) || attribute.distinct().length == rows
                : IDENTIFIER.matcher(attribute.name()).matches() && mostlyDifferent(attribute);
        return (named && Arrays.stream(attribute.known()).allMatch(value -> value == Math.rint(value)))
                || (counts && rows > FEW && (attribute.at(0) == 0 || attribute.at(0) == 1));
    }

    /** R and pandas leave the header's first cell empty above the rows' numbers, which a filter or a shuffle has put out of step. */
    private boolean isRowLabel(int index) {
        List<String> names = file.names();
        return RENAMED.matcher(names.get(index)).matches()
                || (index == 0 && names.get(0).equals("#1") && !names.get(1).equals("#2"));
    }

    private static boolean mostlyDifferent(Attribute attribute) {
        int distinct = attribute.distinct().length;
        return distinct > FEW && 2 * distinct > attribute.known().length;
    }

    private String name(int index) {
        return Table.shown(file.names().get(index));
    }
}
