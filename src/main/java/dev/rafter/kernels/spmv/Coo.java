package dev.rafter.kernels.spmv;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import java.util.Arrays;

/**
 * Coordinate form (COO): each entry carries its row and its column, and they are taken in the order in which they came.
 * So each may send the core to a new place in x, and to another in y.
 */
public final class Coo implements Solver<double[]> {
    private final int[] row;
    private final int[] column;
    private final double[] value;
    private final double[] x;
    private final double[] y;

    public Coo(Product problem, Team team) {
        row = problem.matrix().row;
        column = problem.matrix().column;
        value = problem.matrix().value;
        x = problem.x();
        y = new double[problem.matrix().rows];
    }

    @Override
    public void run() {
        Arrays.fill(y, 0);
        for (int k = 0; k < value.length; k++) {
            double term = value[k] * x[column[k]];
            y[row[k]] += term;
        }
    }

    @Override
    public double[] result() {
        return y;
    }
}
