package dev.rafter.kernels.spmv.matrix;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A matrix in coordinate form (COO): a row, a column and a value for each entry, in any order. Entries at the same place
 * add up. Its arrays are shared, and never changed.
 */
public final class Triplets {
    /** The most entries, rows or columns. Three times as many, for a format with padding, can still be indexed. */
    public static final int MOST = 700_000_000;

    /** The golden ratio's bits, which spread a product well. */
    private static final long ODD = 0x9e3779b97f4a7c15L;

    public final int rows;
    public final int columns;
    public final int[] row;
    public final int[] column;
    public final double[] value;

    Triplets(int rows, int columns, int[] row, int[] column, double[] value) {
        this.rows = rows;
        this.columns = columns;
        this.row = row;
        this.column = column;
        this.value = value;
    }

    public int entries() {
        return value.length;
    }

    /** The columns that have an entry. A product never reads the other elements of x. */
    public int usedColumns() {
        var used = new BitSet(columns);
        for (int each : column) {
            used.set(each);
        }
        return used.cardinality();
    }

    Triplets transposed() {
        return new Triplets(columns, rows, column, row, value);
    }

    /** Whether each entry has a partner across the diagonal, whatever its value. It goes by a hash, and may very rarely err. */
    boolean looksSymmetric() {
        long balance = 0;
        for (int k = 0; k < row.length; k++) {
            balance += hash(row[k], column[k]) - hash(column[k], row[k]);
        }
        return rows == columns && balance == 0;
    }

    private static long hash(int i, int j) {
        long mixed = (((long) i << Integer.SIZE) | j) * ODD;
        return (mixed ^ (mixed >>> Integer.SIZE)) * ODD;
    }

    /** Collects entries, with indices from 0. */
    public static final class Builder {
        private final int rows;
        private final int columns;
        private final int most;
        private int[] row;
        private int[] column;
        private double[] value;
        private int count;

        /** It starts with room for {@code certain} entries, and doubles that as they come, up to {@code most}. */
        public Builder(int rows, int columns, int certain, int most) {
            this.rows = rows;
            this.columns = columns;
            this.most = most;
            row = new int[certain];
            column = new int[certain];
            value = new double[certain];
        }

        public void add(int i, int j, double entry) {
            if (count == value.length) {
                resize(Math.min(most, 2 * count + 1024));
            }
            row[count] = i;
            column[count] = j;
            value[count++] = entry;
        }

        public Triplets build() {
            if (count < value.length) {
                resize(count);
            }
            return new Triplets(rows, columns, row, column, value);
        }

        private void resize(int length) {
            row = Arrays.copyOf(row, length);
            column = Arrays.copyOf(column, length);
            value = Arrays.copyOf(value, length);
        }
    }
}
