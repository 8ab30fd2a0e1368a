package dev.rafter.kernels.spmv.matrix;

import java.util.Arrays;

/** A matrix in compressed sparse rows (CSR): row i has the entries from {@code start[i]} up to {@code start[i + 1]}. */
public final class CompressedRows {
    private static final int BANDS = 256;

    public final int rows;
    public final int columns;
    public final int[] start;
    public final int[] column;
    public final double[] value;

    private CompressedRows(int columns, int[] start) {
        this.rows = start.length - 1;
        this.columns = columns;
        this.start = start;
        column = new int[start[rows]];
        value = new double[start[rows]];
    }

    /**
     * A counting sort by row, which leaves each row's entries in the order in which they came. It deals them into bands of
     * rows first: writing each straight to its place would miss the cache and the TLB, and takes several times as long.
     */
    public static CompressedRows of(Triplets matrix) {
        int[] start = new int[matrix.rows + 1];
        for (int row : matrix.row) {
            start[row + 1]++;
        }
        for (int i = 0; i < matrix.rows; i++) {
            start[i + 1] += start[i];
        }
        var sorted = new CompressedRows(matrix.columns, start);
        int shift = Integer.SIZE - Integer.numberOfLeadingZeros(matrix.rows / BANDS);
        int[] row = sorted.deal(matrix, shift), next = start.clone();
        for (int top = 0; top < matrix.rows; top += 1 << shift) {
            sorted.sortBand(start[top], start[Math.min(matrix.rows, top + (1 << shift))], row, next);
        }
        return sorted;
    }

    /** Puts each entry in its band of 2^shift rows, and returns the row of each place. */
    private int[] deal(Triplets matrix, int shift) {
        int[] row = new int[matrix.entries()], next = new int[((rows - 1) >> shift) + 1];
        Arrays.setAll(next, band -> start[band << shift]);
        for (int k = 0; k < row.length; k++) {
            int place = next[matrix.row[k] >> shift]++;
            row[place] = matrix.row[k];
            column[place] = matrix.column[k];
            value[place] = matrix.value[k];
        }
        return row;
    }

    private void sortBand(int from, int to, int[] row, int[] next) {
        int[] bandColumn = Arrays.copyOfRange(column, from, to);
        double[] bandValue = Arrays.copyOfRange(value, from, to);
        for (int k = from; k < to; k++) {
            int place = next[row[k]]++;
            column[place] = bandColumn[k - from];
            value[place] = bandValue[k - from];
        }
    }

    public int entries() {
        return value.length;
    }

    public int length(int row) {
        return start[row + 1] - start[row];
    }

    /** The most entries in a row from {@code from} up to {@code to}. */
    public int longest(int from, int to) {
        int longest = 0;
        for (int i = from; i < to; i++) {
            longest = Math.max(longest, length(i));
        }
        return longest;
    }

    /** The matrix whose row i is row {@code rowOrder[i]} of this one, and likewise its columns, which rise in each row. */
    CompressedRows permuted(int[] rowOrder, int[] columnOrder) {
        int[] newColumn = new int[columns];
        for (int j = 0; j < columns; j++) {
            newColumn[columnOrder[j]] = j;
        }
        int[] newStart = new int[rows + 1];
        for (int i = 0; i < rows; i++) {
            newStart[i + 1] = newStart[i] + length(rowOrder[i]);
        }
        var permuted = new CompressedRows(columns, newStart);
        for (int i = 0; i < rows; i++) {
            int first = start[rowOrder[i]], length = newStart[i + 1] - newStart[i];
            System.arraycopy(column, first, permuted.column, newStart[i], length);
            System.arraycopy(value, first, permuted.value, newStart[i], length);
        }
        Arrays.setAll(permuted.column, k -> newColumn[permuted.column[k]]);
        permuted.sortRows();
        return permuted;
    }

    private void sortRows() {
        // An entry's column above its place, so that sorting the first brings the second along.
        long[] keys = new long[longest(0, rows)];
        double[] unsorted = new double[keys.length];
        for (int i = 0; i < rows; i++) {
            int first = start[i], length = length(i);
            for (int k = 0; k < length; k++) {
                keys[k] = ((long) column[first + k] << Integer.SIZE) | k;
                unsorted[k] = value[first + k];
            }
            Arrays.sort(keys, 0, length);
            for (int k = 0; k < length; k++) {
                column[first + k] = (int) (keys[k] >> Integer.SIZE);
                value[first + k] = unsorted[(int) keys[k]];
            }
        }
    }
}
