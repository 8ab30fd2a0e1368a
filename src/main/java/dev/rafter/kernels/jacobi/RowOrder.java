package dev.rafter.kernels.jacobi;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;

/**
 * The loops change places, so that the inner one walks along rows and uses every cache line whole. The JIT leaves it
 * scalar: it cannot rule out that {@code out} and {@code row} are the same array.
 */
public final class RowOrder implements Step {

    private final int n;
    private final double[][] grid;
    private final double[][] next;

    public RowOrder(Setup setup) {
        n = setup.integer("n");
        grid = setup.random(n + 2, n + 2, 1); // n × n points inside a fixed border
        next = new double[n + 2][n + 2];
    }

    @Override
    public void run() {
        for (int i = 1; i <= n; i++) {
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
