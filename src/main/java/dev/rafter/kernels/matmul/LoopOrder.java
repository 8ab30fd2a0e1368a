package dev.rafter.kernels.matmul;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;
import java.util.Arrays;

/**
 * The j and k loops change places. The operations are the same, but the inner loop now walks along rows, so every
 * cache line is used whole and the JIT can use SIMD. All of B is still read once for each row of C.
 */
public final class LoopOrder implements Step {
    private final int n;
    private final double[][] a;
    private final double[][] b;
    private final double[][] c;

    public LoopOrder(Setup setup) {
        n = setup.integer("n");
        a = setup.random(n, n, 1);
        b = setup.random(n, n, 2);
        c = new double[n][n];
    }

    @Override
    public void run() {
        for (int i = 0; i < n; i++) {
            double[] ci = c[i];
            for (int k = 0; k < n; k++) {
                double aik = a[i][k];
                double[] bk = b[k];
                for (int j = 0; j < n; j++) {
                    ci[j] += aik * bk[j];
                }
            }
        }
    }

    @Override
    public void reset() {
        for (double[] row : c) {
            Arrays.fill(row, 0);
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
