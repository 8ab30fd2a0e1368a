package dev.rafter.kernels.spmv;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.spmv.matrix.CompressedRows;

/**
 * Compressed sparse rows (CSR): the entries are grouped by row, so a row's sum stays in a register and y is written once,
 * in order. An entry no longer carries its row, and takes 12 bytes in place of 16. Only x is still read here and there.
 */
public final class Csr implements Solver<double[]> {
    private final int[] start;
    private final int[] column;
    private final double[] value;
    private final double[] x;
    private final double[] y;

    public Csr(Product problem, Team team) {
        CompressedRows matrix = CompressedRows.of(problem.matrix());
        start = matrix.start;
        column = matrix.column;
        value = matrix.value;
        x = problem.x();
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
        return y;
    }
}
