package dev.rafter.kernels.matmul;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;
import java.util.Arrays;

/**
 * B is cut into tiles small enough to stay in L2, and every row of C takes what it needs from one tile before the next
 * is touched. B now comes from the far side of L2 once, where it came n times.
 */
public final class CacheTiles implements Step {
    // A tile of 16 × 1024 doubles takes 128 KiB. It is wide because a SIMD loop needs a long run to pay off.
    private static final int TILE_ROWS = 16;
    private static final int TILE_COLUMNS = 1024;

    private final int n;
    private final double[][] a;
    private final double[][] b;
    private final double[][] c;

    public CacheTiles(Setup setup) {
        n = setup.integer("n");
        a = setup.random(n, n, 1);
        b = setup.random(n, n, 2);
        c = new double[n][n];
    }

    @Override
    public void run() {
        for (int j0 = 0; j0 < n; j0 += TILE_COLUMNS) {
            for (int k0 = 0; k0 < n; k0 += TILE_ROWS) {
                addTile(k0, Math.min(k0 + TILE_ROWS, n), j0, Math.min(j0 + TILE_COLUMNS, n));
            }
        }
    }

    private void addTile(int k0, int k1, int j0, int j1) {
        for (int i = 0; i < n; i++) {
            double[] ci = c[i];
            for (int k = k0; k < k1; k++) {
                double aik = a[i][k];
                double[] bk = b[k];
                for (int j = j0; j < j1; j++) {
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
