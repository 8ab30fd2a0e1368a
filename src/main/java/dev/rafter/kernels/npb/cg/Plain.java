package dev.rafter.kernels.npb.cg;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.npb.Phase;
import dev.rafter.kernels.npb.ProblemClass;
import java.util.Arrays;

/** The textbook loops. Each row of the product, and each dot product, is one running sum. */
public final class Plain implements Solver<Double> {
    private final int n;
    private final int steps;
    private final double shift;
    private final int[] rowStart;
    private final int[] columns;
    private final double[] values;
    private final double[] x, z, r, p, q;
    private double residual;
    private double zeta;

    public Plain(ProblemClass problem, Team team) {
        Cg.Size size = Cg.size(problem);
        n = size.n();
        steps = size.steps();
        shift = size.shift();
        var matrix = new SparseMatrix(size);
        rowStart = matrix.rowStart;
        columns = matrix.columns;
        values = matrix.values;
        x = new double[n];
        z = new double[n];
        r = new double[n];
        p = new double[n];
        q = new double[n];
    }

    @Override
    public void run() {
        for (int step = 0; step < steps; step++) {
            solve();
            zeta = shift + 1 / dot(x, z);
            scale(x, 1 / Math.sqrt(dot(z, z)), z);
        }
    }

    /** Conjugate gradients for A z = x. */
    private void solve() {
        start();
        double rho = dot(r, r);
        for (int iteration = 0; iteration < Cg.ITERATIONS; iteration++) {
            multiply(q, p);
            double alpha = rho / dot(p, q);
            add(z, z, alpha, p);
            add(r, r, -alpha, q);
            double before = rho;
            rho = dot(r, r);
            add(p, r, rho / before, p);
        }
        multiply(q, z);
        add(r, x, -1, q);
        residual = Math.sqrt(dot(r, r));
    }

    @Phase("multiply")
    private void multiply(double[] out, double[] in) {
        for (int row = 0; row < n; row++) {
            double sum = 0;
            for (int k = rowStart[row], end = rowStart[row + 1]; k < end; k++) {
                sum += values[k] * in[columns[k]];
            }
            out[row] = sum;
        }
    }

    @Phase("dot")
    private double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < n; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    @Phase("update")
    private void add(double[] out, double[] a, double factor, double[] b) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] + factor * b[i];
        }
    }

    @Phase("update")
    private void scale(double[] out, double factor, double[] a) {
        for (int i = 0; i < n; i++) {
            out[i] = factor * a[i];
        }
    }

    @Phase("update")
    private void start() {
        for (int i = 0; i < n; i++) {
            z[i] = 0;
            r[i] = x[i];
            p[i] = x[i];
        }
    }

    @Override
    public void reset() {
        Arrays.fill(x, 1);
    }

    /** A solve that broke down leaves no estimate. */
    @Override
    public Double result() {
        return Double.isFinite(residual) ? zeta : Double.NaN;
    }
}
