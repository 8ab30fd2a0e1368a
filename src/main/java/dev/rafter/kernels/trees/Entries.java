package dev.rafter.kernels.trees;

/**
 * An entry of a sorted column is one {@code long}: the rank of its value among the column's different values, its row's
 * class, and its row's number. A scan then finds what it needs in the list that it walks.
 */
public final class Entries {
    private static final int ROW_MASK = (1 << 24) - 1;

    private Entries() {}

    /** Fills {@code entries} from a sorted column, and {@code values} with what each rank stands for. */
    public static void fill(RadixSort sorted, int[] labels, long[] entries, double[] values) {
        long rank = -1;
        long before = ~Double.doubleToRawLongBits(sorted.value(0));
        for (int place = 0; place < entries.length; place++) {
            double value = sorted.value(place);
            long change = Double.doubleToRawLongBits(value) ^ before;
            before ^= change;
            rank += (change | -change) >>> 63;
            values[(int) rank] = value;
            int row = sorted.row(place);
            entries[place] = of((int) rank, labels[row], row);
        }
    }

    public static long of(int rank, int label, int row) {
        return ((long) rank << 32) | ((long) label << 24) | row;
    }

    public static int rank(long entry) {
        return (int) (entry >>> 32);
    }

    public static int label(long entry) {
        return (int) entry >>> 24;
    }

    public static int row(long entry) {
        return (int) entry & ROW_MASK;
    }

    public static long withRow(long entry, int row) {
        return (entry & ~(long) ROW_MASK) | row;
    }
}
