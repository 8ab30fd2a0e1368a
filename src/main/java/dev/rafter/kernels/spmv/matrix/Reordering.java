package dev.rafter.kernels.spmv.matrix;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A matrix in reverse Cuthill-McKee order if that helps, or else as it came, with the way there and back for its vectors. */
public final class Reordering {
    /** The cache by which orders are judged: 32 KiB, in lines of eight elements. */
    private static final int LINES = 512;

    private static final int LINE_ELEMENTS = 8;

    /** A new order must bring the misses down to this share. Even a matrix with no structure loses a few. */
    private static final double WORTHWHILE = 0.8;

    private final CompressedRows matrix;
    private final CuthillMcKee.@Nullable Order order;

    private Reordering(CompressedRows matrix, CuthillMcKee.@Nullable Order order) {
        this.matrix = matrix;
        this.order = order;
    }

    public static Reordering of(Triplets entries) {
        CompressedRows given = CompressedRows.of(entries);
        double allowed = WORTHWHILE * misses(given);
        // No order can avoid fetching each line of x once.
        if (allowed > Math.ceilDiv(entries.usedColumns(), LINE_ELEMENTS)) {
            CuthillMcKee.Order order = CuthillMcKee.of(entries, given);
            CompressedRows permuted = given.permuted(order.rows, order.columns);
            if (misses(permuted) < allowed) {
                return new Reordering(permuted, order);
            }
        }
        return new Reordering(given, null);
    }

    public CompressedRows matrix() {
        return matrix;
    }

    /** An x in the order of the matrix's columns. It may be the same array. */
    public double[] toNewOrder(double[] x) {
        if (order == null) {
            return x;
        }
        double[] moved = new double[x.length];
        for (int j = 0; j < x.length; j++) {
            moved[j] = x[order.columns[j]];
        }
        return moved;
    }

    /** A y in the order in which the rows came. It may be the same array. */
    public double[] toOldOrder(double[] y) {
        if (order == null) {
            return y;
        }
        double[] moved = new double[y.length];
        for (int i = 0; i < y.length; i++) {
            moved[order.rows[i]] = y[i];
        }
        return moved;
    }

    /** How often a product would miss x in a small direct-mapped cache. */
    private static int misses(CompressedRows matrix) {
        int[] held = new int[LINES];
        Arrays.fill(held, -1);
        int misses = 0;
        for (int column : matrix.column) {
            int line = column / LINE_ELEMENTS;
            misses += held[line % LINES] == line ? 0 : 1;
            held[line % LINES] = line;
        }
        return misses;
    }
}
