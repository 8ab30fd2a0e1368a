package dev.rafter.kernels.npb.cg;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.npb.Phase;
import dev.rafter.kernels.npb.ProblemClass;
import java.util.Arrays;

/**
 * Each thread has the same band of rows in every loop. All of them meet after each loop, six times an iteration, since a
 * product needs the whole vector and a dot product needs every part.
 */
public final class Threads implements Solver<Double> {
    /** Keeps each thread's part of a dot product on a cache line of its own. */
    private static final int SPACING = 16;

    private final Team team;
    private final double[] parts;
    private final int n;
    private final int steps;
    private final double shift;
    private final int[] rowStart;
    private final int[] columns;
    private final double[] values;
    private final double[] x, z, r, p, q;
    private double residual;
    private double zeta;

    public Threads(ProblemClass problem, Team team) {
        this.team = team;
        parts = new double[team.size() * SPACING];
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
        team.split(n, (_, from, to) -> {
            for (int row = from; row < to; row++) {
                out[row] = rowTimes(row, in);
            }
        });
    }

    private double rowTimes(int row, double[] in) {
        double s0 = 0, s1 = 0, s2 = 0, s3 = 0;
        int k = rowStart[row], end = rowStart[row + 1];
        for (; k < end - 3; k += 4) {
            s0 += values[k] * in[columns[k]];
            s1 += values[k + 1] * in[columns[k + 1]];
            s2 += values[k + 2] * in[columns[k + 2]];
            s3 += values[k + 3] * in[columns[k + 3]];
        }
        for (; k < end; k++) {
            s0 += values[k] * in[columns[k]];
        }
        return (s0 + s1) + (s2 + s3);
    }

    @Phase("dot")
    private double dot(double[] a, double[] b) {
        team.split(n, (member, from, to) -> parts[member * SPACING] = partOfDot(a, b, from, to));
        double sum = 0;
        for (int at = 0; at < parts.length; at += SPACING) {
            sum += parts[at];
        }
        return sum;
    }

    private static double partOfDot(double[] a, double[] b, int from, int to) {
        double s0 = 0, s1 = 0, s2 = 0, s3 = 0;
        int i = from;
        for (; i < to - 3; i += 4) {
            s0 += a[i] * b[i];
            s1 += a[i + 1] * b[i + 1];
            s2 += a[i + 2] * b[i + 2];
            s3 += a[i + 3] * b[i + 3];
        }
        for (; i < to; i++) {
            s0 += a[i] * b[i];
        }
        return (s0 + s1) + (s2 + s3);
    }

    @Phase("update")
    private void add(double[] out, double[] a, double factor, double[] b) {
        team.split(n, (_, from, to) -> {
            for (int i = from; i < to; i++) {
                out[i] = a[i] + factor * b[i];
            }
        });
    }

    @Phase("update")
    private void scale(double[] out, double factor, double[] a) {
        team.split(n, (_, from, to) -> {
            for (int i = from; i < to; i++) {
                out[i] = factor * a[i];
            }
        });
    }

    @Phase("update")
    private void start() {
        team.split(n, (_, from, to) -> {
            for (int i = from; i < to; i++) {
                z[i] = 0;
                r[i] = x[i];
                p[i] = x[i];
            }
        });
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
