package dev.rafter.kernels.transpose;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Team;
import dev.rafter.api.Work;

/**
 * Each thread fills one band of rows of T, tile by tile. Splitting by rows of the output means that no two threads
 * write to the same cache line.
 */
public final class Threads implements Step {
    private static final int TILE = 64;

    private final int n;
    private final double[][] a;
    private final double[][] t;
    private final Team team;

    public Threads(Setup setup) {
        n = setup.integer("n");
        a = setup.random(n, n, 1);
        t = new double[n][n];
        team = setup.team();
    }

    @Override
    public void run() {
        team.split(n, (_, from, to) -> {
            for (int j0 = from; j0 < to; j0 += TILE) {
                for (int i0 = 0; i0 < n; i0 += TILE) {
                    transposeTile(i0, Math.min(i0 + TILE, n), j0, Math.min(j0 + TILE, to));
                }
            }
        });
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
