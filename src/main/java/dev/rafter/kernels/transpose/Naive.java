package dev.rafter.kernels.transpose;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;

/**
 * Rows of A become columns of T. A is read in order, but each write lands in another row of T, and so in another cache
 * line. Swapping the loops would only move the jumps from T to A.
 */
public final class Naive implements Step {

    private final int n;
    private final double[][] a;
    private final double[][] t;

    public Naive(Setup setup) {
        n = setup.integer("n");
        a = setup.random(n, n, 1);
        t = new double[n][n];
    }

    @Override
    public void run() {
        for (int i = 0; i < n; i++) {
            double[] ai = a[i];
            for (int j = 0; j < n; j++) {
                t[j][i] = ai[j];
            }
        }
    }

    @Override
    public Work work() {
        return Work.copying(1.0 * n * n).reading(8.0 * n * n).writing(8.0 * n * n);
    }

    @Override
    public Object result() {
        return t;
    }
}
