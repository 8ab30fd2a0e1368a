package dev.rafter.kernels.matmul;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;

/**
 * The definition, word for word: each entry of C is a row of A times a column of B. Java keeps a matrix row by row, so
 * going down a column of B jumps a whole row at each step, and uses 8 bytes of every cache line that it fetches.
 */
public final class Naive implements Step {
    private final int n;
    private final double[][] a;
    private final double[][] b;
    private final double[][] c;

    public Naive(Setup setup) {
        n = setup.integer("n");
        a = setup.random(n, n, 1);
        b = setup.random(n, n, 2);
        c = new double[n][n];
    }

    @Override
    public void run() {
        for (int i = 0; i < n; i++) {
            double[] ai = a[i];
            for (int j = 0; j < n; j++) {
                double sum = 0;
                for (int k = 0; k < n; k++) {
                    sum += ai[k] * b[k][j];
                }
                c[i][j] = sum;
            }
        }
    }

    @Override
    public Work work() {
        return Work.fp64(2.0 * n * n * n).reading(16.0 * n * n).writing(8.0 * n * n);
    }

    @Override
    public Object result() {
        return c;
    }
}
