package dev.rafter.kernels.jacobi;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Team;
import dev.rafter.api.Work;

/** The plain loops, with a band of rows for each thread: what OpenMP's directive does to the same code in C. */
public final class SharedRows implements Step {

    private final int n;
    private final double[][] grid;
    private final double[][] next;
    private final Team team;

    public SharedRows(Setup setup) {
        n = setup.integer("n");
        grid = setup.random(n + 2, n + 2, 1); // n × n points inside a fixed border
        next = new double[n + 2][n + 2];
        team = setup.team();
    }

    @Override
    public void run() {
        team.split(n, (_, from, to) -> rows(from, to));
    }

    private void rows(int from, int to) {
        for (int i = from + 1; i <= to; i++) {
            double[] above = grid[i - 1];
            double[] row = grid[i];
            double[] below = grid[i + 1];
            double[] out = next[i];
            for (int j = 1; j <= n; j++) {
                out[j] = 0.25 * (above[j] + below[j] + row[j - 1] + row[j + 1]);
            }
        }
    }

    @Override
    public Work work() {
        return Work.fp64(4.0 * n * n).reading(8.0 * n * (n + 4)).writing(8.0 * n * n);
    }

    @Override
    public Object result() {
        return next;
    }
}
