package dev.rafter.kernels.trees;

import java.util.Arrays;

/** Sorts a whole column by the bits of its numbers, a byte at a time. It compares nothing, so it has no branch to guess. */
public final class RadixSort {
    private final int[] starts = new int[256];
    private long[] keys;
    private int[] rows;
    private long[] spareKeys;
    private int[] spareRows;

    public RadixSort(int n) {
        keys = new long[n];
        rows = new int[n];
        spareKeys = new long[n];
        spareRows = new int[n];
    }

    /** Missing values come last. */
    public void sort(Cells cells, int column) {
        for (int row = 0; row < keys.length; row++) {
            // With a negative number's bits flipped, and a positive one's sign, the bits are in the numbers' order.
            long bits = Double.doubleToRawLongBits(cells.at(row, column));
            keys[row] = bits ^ ((bits >> 63) | Long.MIN_VALUE);
            rows[row] = row;
        }
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            sortByByte(keys, rows, spareKeys, spareRows, shift);
            long[] sortedKeys = spareKeys;
            int[] sortedRows = spareRows;
            spareKeys = keys;
            spareRows = rows;
            keys = sortedKeys;
            rows = sortedRows;
        }
    }

    /** The row at a place in the sorted order. */
    public int row(int place) {
        return rows[place];
    }

    public double value(int place) {
        long key = keys[place];
        return Double.longBitsToDouble(key ^ ((~key >> 63) | Long.MIN_VALUE));
    }

    private void sortByByte(long[] keysIn, int[] rowsIn, long[] keysOut, int[] rowsOut, int shift) {
        Arrays.fill(starts, 0);
        for (long key : keysIn) {
            starts[(int) (key >>> shift) & 255]++;
        }
        for (int digit = 0, start = 0; digit < starts.length; digit++) {
            int count = starts[digit];
            starts[digit] = start;
            start += count;
        }
        for (int i = 0; i < keysIn.length; i++) {
            int place = starts[(int) (keysIn[i] >>> shift) & 255]++;
            keysOut[place] = keysIn[i];
            rowsOut[place] = rowsIn[i];
        }
    }
}
