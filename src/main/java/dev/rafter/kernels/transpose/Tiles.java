package dev.rafter.kernels.transpose;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;

/**
 * The matrix is transposed one tile at a time, through a small buffer. A and T are now both walked along their rows.
 * The jumps remain, but only inside the buffer, whose lines are still in cache when their other elements are wanted.
 */
public final class Tiles implements Step {
    private static final int TILE = 128;

    /** A little more than a row of the tile, so that a column of the buffer does not crowd into a few cache sets. */
    private static final int PITCH = TILE + 8;

    private final int n;
    private final double[][] a;
    private final double[][] t;
    private final double[] buffer = new double[TILE * PITCH];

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
        for (int i = i0; i < i1; i++) {
            System.arraycopy(a[i], j0, buffer, (i - i0) * PITCH, j1 - j0);
        }
        for (int j = j0; j < j1; j++) {
            double[] tj = t[j];
            for (int i = i0; i < i1; i++) {
                tj[i] = buffer[(i - i0) * PITCH + j - j0];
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
