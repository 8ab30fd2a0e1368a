package dev.rafter.kernels.spmv;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.spmv.matrix.CompressedRows;
import dev.rafter.kernels.spmv.matrix.Reordering;

/**
 * The same loop, on a renumbered matrix. Reverse Cuthill-McKee numbers the rows and columns breadth first, which draws the
 * entries towards the diagonal: neighbouring rows then read the same few lines of x, and find them in the cache.
 *
 * <p>Renumbering is not timed, and takes as long as dozens of products. It pays in a solver that makes hundreds, with x and
 * y in the new order throughout. A matrix that it does not improve is left as it was.
 */
public final class Reordered implements Solver<double[]> {
    private final Reordering order;
    private final int[] start;
    private final int[] column;
    private final double[] value;
    private final double[] x;
    private final double[] y;

    public Reordered(Product problem, Team team) {
        order = problem.reordering();
        CompressedRows matrix = order.matrix();
        start = matrix.start;
        column = matrix.column;
        value = matrix.value;
        x = order.toNewOrder(problem.x());
        y = new double[matrix.rows];
    }

    @Override
    public void run() {
        for (int i = 0; i < y.length; i++) {
            double sum = 0;
            for (int k = start[i], end = start[i + 1]; k < end; k++) {
                sum += value[k] * x[column[k]];
            }
            y[i] = sum;
        }
    }

    @Override
    public double[] result() {
        return order.toOldOrder(y);
    }
}
