package dev.rafter.kernels.trees;

import java.util.Arrays;
import java.util.List;

/** One column of a {@link Dataset}. */
public final class Attribute {
    private final String name;
    private final List<String> values;
    private final double[] cells;

    /** Takes the cells over. {@code values} is empty for a numeric column. */
    Attribute(String name, List<String> values, double[] cells) {
        this.name = name;
        this.values = List.copyOf(values);
        this.cells = cells;
        // The steps sort and compare by bits, in which -0 is not 0 and one NaN need not be another.
        Arrays.setAll(cells, row -> Double.isNaN(cells[row]) ? Double.NaN : cells[row] + 0.0);
    }

    public String name() {
        return name;
    }

    /** What a nominal column's cells stand for. */
    public List<String> values() {
        return values;
    }

    public boolean numeric() {
        return values.isEmpty();
    }

    public double at(int row) {
        return cells[row];
    }

    /** The cells that are not missing, each once and in rising order. */
    public double[] distinct() {
        double[] known = known();
        Arrays.sort(known);
        int count = 0;
        for (double value : known) {
            if (count == 0 || value != known[count - 1]) {
                known[count++] = value;
            }
        }
        return Arrays.copyOf(known, count);
    }

    double[] known() {
        return Arrays.stream(cells).filter(cell -> !Double.isNaN(cell)).toArray();
    }

    int rows() {
        return cells.length;
    }

    double[] cells() {
        return cells.clone();
    }

    Attribute only(int[] rows) {
        return new Attribute(
                name, values, Arrays.stream(rows).mapToDouble(this::at).toArray());
    }
}
