package dev.rafter.kernels.jacobi;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;

/**
 * One Jacobi sweep: each point becomes the mean of its four neighbours. This version goes down the columns, as
 * Fortran code would. Java keeps a grid row by row, so each step lands in new cache lines.
 */
public final class Naive implements Step {

    private final int n;
    private final double[][] grid;
    private final double[][] next;

    public Naive(Setup setup) {
        n = setup.integer("n");
        grid = setup.random(n + 2, n + 2, 1); // n × n points inside a fixed border
        next = new double[n + 2][n + 2];
    }

    @Override
    public void run() {
        for (int j = 1; j <= n; j++) {
            for (int i = 1; i <= n; i++) {
                next[i][j] = 0.25 * (grid[i - 1][j] + grid[i + 1][j] + grid[i][j - 1] + grid[i][j + 1]);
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
