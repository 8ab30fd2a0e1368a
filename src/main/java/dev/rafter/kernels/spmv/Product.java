package dev.rafter.kernels.spmv;

import dev.rafter.kernels.Answer;
import dev.rafter.kernels.Inputs;
import dev.rafter.kernels.spmv.matrix.Reordering;
import dev.rafter.kernels.spmv.matrix.Triplets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One problem, y = A·x, and the check of its answer. */
public final class Product {
    private final Triplets matrix;
    private final double[] x;
    private final int usedColumns;
    private @Nullable Reordering reordering;
    private @Nullable Reference reference;

    /** With a random x: among equal elements, a step that read the wrong column would pass. */
    public Product(Triplets matrix) {
        this(matrix, Inputs.take(Inputs.stream(1), matrix.columns));
    }

    public Product(Triplets matrix, double[] x) {
        this.matrix = matrix;
        this.x = x;
        usedColumns = matrix.usedColumns();
    }

    public Triplets matrix() {
        return matrix;
    }

    public double[] x() {
        return x;
    }

    /** The bytes of x that the product reads. */
    public double usedBytesOfX() {
        return 8.0 * usedColumns;
    }

    /** It takes as long as dozens of products, and so is made once. */
    public Reordering reordering() {
        if (reordering == null) {
            reordering = Reordering.of(matrix);
        }
        return reordering;
    }

    Answer check(double[] y) {
        if (reference == null) {
            reference = new Reference(matrix, x);
        }
        var answer = new Answer();
        for (int i = 0; i < matrix.rows; i++) {
            answer.expect(i, reference.sum[i], i < y.length ? y[i] : Double.NaN, reference.tolerance(i));
        }
        return answer.with("rows", matrix.rows)
                .with("columns", matrix.columns)
                .with("entries", matrix.entries())
                .with("sum", reference.total);
    }

    /** Works from the entries as they came, last to first, and so uses no step's format or order. */
    private static final class Reference {
        final double[] sum;
        final double[] magnitude;
        final int[] terms;

        /** The sum of A·(1, 1, …), which is that of the values. A stream's sum is compensated. */
        final double total;

        Reference(Triplets matrix, double[] x) {
            sum = new double[matrix.rows];
            magnitude = new double[matrix.rows];
            terms = new int[matrix.rows];
            for (int k = matrix.entries() - 1; k >= 0; k--) {
                int i = matrix.row[k];
                double term = matrix.value[k] * x[matrix.column[k]];
                sum[i] += term;
                magnitude[i] += Math.abs(term);
                terms[i]++;
            }
            total = Arrays.stream(matrix.value).sum();
        }

        /** Twice as far as rounding can set two orders of a row's sum apart. An empty row must be exactly zero. */
        double tolerance(int row) {
            return 2.0 * terms[row] * (Math.ulp(1.0) * magnitude[row] + Double.MIN_VALUE);
        }
    }
}
