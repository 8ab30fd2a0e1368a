package dev.rafter.kernels.matmul;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Team;
import dev.rafter.api.Work;
import java.util.Arrays;

/** The plain loops, with a band of rows for each thread: what OpenMP's directive does to the same code in C. */
public final class SharedRows implements Step {
    private final int n;
    private final double[][] a;
    private final double[][] b;
    private final double[][] c;
    private final Team team;

    public SharedRows(Setup setup) {
        n = setup.integer("n");
        a = setup.random(n, n, 1);
        b = setup.random(n, n, 2);
        c = new double[n][n];
        team = setup.team();
    }

    @Override
    public void run() {
        team.split(n, (_, from, to) -> rows(from, to));
    }

    private void rows(int from, int to) {
        for (int i = from; i < to; i++) {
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
