package dev.rafter.kernels.transpose;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;

/**
 * The matrix is transposed one tile at a time. The jumps remain, but they stay among a few lines, which are still in L1
 * when their other elements are wanted.
 */
public final class Tiles implements Step {
    private static final int TILE = 64;

    private final int n;
    private final double[][] a;
    private final double[][] t;

    public Tiles(Setup setup) {
        n = setup.integer("n");
        a = setup.random(n, n, 1);
        t = new double[n][n];
    }

    @Override
    public void run() {
        for (int j0 = 0; j0 < n; j0 += TILE) {
            for (int i0 = 0; i0 < n; i0 += TILE) {
                transposeTile(i0, Math.min(i0 + TILE, n), j0, Math.min(j0 + TILE, n));
            }
        }
    }

    private void transposeTile(int i0, int i1, int j0, int j1) {
        for (int j = j0; j < j1; j++) {
            double[] tj = t[j];
            for (int i = i0; i < i1; i++) {
                tj[i] = a[i][j];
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
