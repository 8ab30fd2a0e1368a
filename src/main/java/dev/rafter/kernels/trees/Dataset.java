package dev.rafter.kernels.trees;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows that a tree is trained on. A cell is a number, the index of a nominal value, or NaN where it is missing. */
public final class Dataset {
    /** With {@link #MOST_CLASSES}, small enough that a row's number, rank and class fit in one {@code long}. */
    public static final int MOST_ROWS = 16_000_000;

    public static final int MOST_CLASSES = 256;

    private final List<Attribute> attributes;
    private final Attribute target;
    private final List<String> names;
    private @Nullable Tree reference;
    private @Nullable Object referee;

    /** {@code names} are those of all the file's columns, with the target and any that were left out. */
    Dataset(List<Attribute> attributes, Attribute target, List<String> names) {
        this.attributes = List.copyOf(attributes);
        this.target = target;
        this.names = List.copyOf(names);
    }

    public int rows() {
        return target.rows();
    }

    /** The columns that a tree may test. */
    public List<Attribute> attributes() {
        return attributes;
    }

    /** The column of classes, which misses no value. */
    public Attribute target() {
        return target;
    }

    public List<String> names() {
        return names;
    }

    public int classes() {
        return target.values().size();
    }

    /** For each column, how many values it can take; zero for a numeric one. */
    public int[] arities() {
        return attributes.stream().mapToInt(each -> each.values().size()).toArray();
    }

    /** Each row's class. */
    public int[] labels() {
        return Arrays.stream(target.cells()).mapToInt(cell -> (int) cell).toArray();
    }

    /** A copy of the cells, with an array for each row. */
    public double[][] byRow() {
        double[][] table = new double[rows()][attributes.size()];
        for (int column = 0; column < attributes.size(); column++) {
            Attribute attribute = attributes.get(column);
            for (int row = 0; row < table.length; row++) {
                table[row][column] = attribute.at(row);
            }
        }
        return table;
    }

    /** A copy of the cells, with an array for each column. */
    public double[][] byColumn() {
        return attributes.stream().map(Attribute::cells).toArray(double[][]::new);
    }

    /** The tree that a plain learner makes of this data. It is kept for the next check by the same {@code asker}. */
    Tree reference(Class<?> asker, Function<Dataset, Tree> learner) {
        if (reference == null || !asker.equals(referee)) {
            reference = learner.apply(this);
            referee = asker;
        }
        return reference;
    }
}
