package dev.rafter.kernels.spmv.gpu;

import dev.rafter.kernels.spmv.matrix.CompressedRows;

/**
 * A matrix in sliced ELL. A slice holds the first entry of each of its 32 rows, then the second of each, and so on, with
 * zeros where a row has ended. After the last slice come the entries for which theirs had no room, in CSR.
 */
final class Slices {
    static final int HEIGHT = 32;

    /** A slice has at most so many places for each entry of its rows. Else one dense row would be stored 32 times. */
    private static final int MOST_PLACES = 2;

    final int[] sliceStart;
    final int[] restStart;
    final int[] column;
    final double[] value;

    Slices(CompressedRows matrix) {
        int slices = Math.ceilDiv(matrix.rows, HEIGHT);
        sliceStart = new int[slices + 1];
        for (int slice = 0; slice < slices; slice++) {
            int top = slice * HEIGHT, bottom = Math.min(matrix.rows, top + HEIGHT);
            int affordable = MOST_PLACES * (matrix.start[bottom] - matrix.start[top]) / HEIGHT;
            sliceStart[slice + 1] = sliceStart[slice] + HEIGHT * Math.min(matrix.longest(top, bottom), affordable);
        }
        restStart = new int[matrix.rows + 1];
        restStart[0] = sliceStart[slices];
        for (int i = 0; i < matrix.rows; i++) {
            restStart[i + 1] = restStart[i] + Math.max(0, matrix.length(i) - width(i));
        }
        column = new int[OnDevice.room(restStart[matrix.rows])];
        value = new double[column.length];
        for (int i = 0; i < matrix.rows; i++) {
            fill(matrix, i);
        }
    }

    /** The place of a row's first entry. */
    int first(int row) {
        return sliceStart[row / HEIGHT] + row % HEIGHT;
    }

    /** The places that a row has in its slice. */
    int width(int row) {
        return (sliceStart[row / HEIGHT + 1] - sliceStart[row / HEIGHT]) / HEIGHT;
    }

    /** The entries of a row that lie outside its slice. */
    int rest(int row) {
        return restStart[row + 1] - restStart[row];
    }

    private void fill(CompressedRows matrix, int row) {
        int width = width(row), length = matrix.length(row), lastColumn = 0;
        for (int j = 0; j < Math.max(width, length); j++) {
            int place = j < width ? first(row) + j * HEIGHT : restStart[row] + j - width;
            if (j < length) {
                lastColumn = matrix.column[matrix.start[row] + j];
                value[place] = matrix.value[matrix.start[row] + j];
            }
            // A zero reads the element of x that its thread has just had.
            column[place] = lastColumn;
        }
    }
}
