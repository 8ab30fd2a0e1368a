package dev.rafter.kernels.transpose;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Team;
import dev.rafter.api.Work;

/**
 * Each thread fills one band of rows of T, through a buffer of its own. Splitting by rows of the output keeps the
 * threads' writes apart.
 */
public final class Threads implements Step {
    private static final int TILE = 128;

    /** A little more than a row of the tile, so that a column of the buffer does not crowd into a few cache sets. */
    private static final int PITCH = TILE + 8;

    private final int n;
    private final double[][] a;
    private final double[][] t;
    private final Team team;
    private final double[][] buffers;

    public Threads(Setup setup) {
        n = setup.integer("n");
        a = setup.random(n, n, 1);
        t = new double[n][n];
        team = setup.team();
        buffers = new double[team.size()][TILE * PITCH];
    }

    @Override
    public void run() {
        team.split(n, (member, from, to) -> {
            for (int j0 = from; j0 < to; j0 += TILE) {
                for (int i0 = 0; i0 < n; i0 += TILE) {
                    transposeTile(i0, Math.min(i0 + TILE, n), j0, Math.min(j0 + TILE, to), buffers[member]);
                }
            }
        });
    }

    private void transposeTile(int i0, int i1, int j0, int j1, double[] buffer) {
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
