package dev.rafter.kernels.npb.mg;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.npb.Phase;
import dev.rafter.kernels.npb.ProblemClass;
import java.util.Arrays;

/** One point at a time: each gathers its 27 neighbours, wrapping round at the edges of the cube. */
public final class Plain implements Solver<Double> {
    private final double[] restriction = {1.0 / 2, 1.0 / 4, 1.0 / 8, 1.0 / 16};
    private final int top;
    private final int cycles;
    private final double[] minusA = Mg.minusA();
    private final double[] smoother;
    private final double[][][] v;
    private final double[][][][] u; // at the top the solution, below it corrections
    private final double[][][][] r;
    private double firstNorm;
    private double lastNorm;

    public Plain(ProblemClass problem, Team team) {
        top = Mg.size(problem).levels();
        cycles = Mg.size(problem).cycles();
        smoother = Mg.smoother(problem);
        v = Mg.charged(1 << top);
        u = Mg.pyramid(top);
        r = Mg.pyramid(top);
    }

    @Override
    public void run() {
        residual(r[top], v, u[top]);
        firstNorm = norm(r[top]);
        for (int cycle = 0; cycle < cycles; cycle++) {
            for (int level = top; level > 1; level--) {
                restrict(r[level - 1], r[level]);
                clear(u[level - 1]);
            }
            smooth(u[1], r[1]);
            for (int level = 2; level <= top; level++) {
                prolong(u[level], u[level - 1]);
                residual(r[level], level == top ? v : r[level], u[level]);
                smooth(u[level], r[level]);
            }
            residual(r[top], v, u[top]);
        }
        lastNorm = norm(r[top]);
    }

    @Phase("residual")
    private void residual(double[][][] out, double[][][] wanted, double[][][] guess) {
        addStencil(out, wanted, minusA, guess);
    }

    @Phase("smooth")
    private void smooth(double[][][] guess, double[][][] residual) {
        addStencil(guess, guess, smoother, residual);
    }

    private static void addStencil(double[][][] out, double[][][] base, double[] weights, double[][][] in) {
        int n = in.length;
        for (int k = 0; k < n; k++) {
            for (int j = 0; j < n; j++) {
                for (int i = 0; i < n; i++) {
                    out[k][j][i] = base[k][j][i] + around(in, weights, k, j, i);
                }
            }
        }
    }

    /** The weighted sum round one point. The side is a power of two, so a mask wraps an index. */
    private static double around(double[][][] in, double[] weights, int k, int j, int i) {
        int last = in.length - 1;
        int left = (i - 1) & last, right = (i + 1) & last, front = (j - 1) & last, back = (j + 1) & last;
        double[][] below = in[(k - 1) & last], here = in[k], above = in[(k + 1) & last];
        double faces = here[j][left] + here[j][right] + here[front][i] + here[back][i] + below[j][i] + above[j][i];
        double edges = here[front][left] + here[front][right] + here[back][left] + here[back][right];
        edges += below[j][left] + below[j][right] + below[front][i] + below[back][i];
        edges += above[j][left] + above[j][right] + above[front][i] + above[back][i];
        double corners = below[front][left] + below[front][right] + below[back][left] + below[back][right];
        corners += above[front][left] + above[front][right] + above[back][left] + above[back][right];
        return weights[0] * here[j][i] + weights[1] * faces + weights[2] * edges + weights[3] * corners;
    }

    /** Coarse point I lies on fine point 2I + 1. */
    @Phase("restrict")
    private void restrict(double[][][] coarse, double[][][] fine) {
        int n = coarse.length;
        for (int k = 0; k < n; k++) {
            for (int j = 0; j < n; j++) {
                for (int i = 0; i < n; i++) {
                    coarse[k][j][i] = around(fine, restriction, 2 * k + 1, 2 * j + 1, 2 * i + 1);
                }
            }
        }
    }

    /** Along each axis a fine point takes the mean of two coarse ones, which for an odd index are the same. */
    @Phase("prolong")
    private void prolong(double[][][] fine, double[][][] coarse) {
        int n = fine.length, last = n - 1;
        for (int k = 0; k < n; k++) {
            double[][] below = coarse[((k - 1) & last) / 2], above = coarse[k / 2];
            for (int j = 0; j < n; j++) {
                int front = ((j - 1) & last) / 2, back = j / 2;
                for (int i = 0; i < n; i++) {
                    int left = ((i - 1) & last) / 2, right = i / 2;
                    double sum = below[front][left] + below[front][right] + below[back][left] + below[back][right];
                    sum += above[front][left] + above[front][right] + above[back][left] + above[back][right];
                    fine[k][j][i] += 0.125 * sum;
                }
            }
        }
    }

    @Phase("clear")
    private void clear(double[][][] grid) {
        for (double[][] plane : grid) {
            for (double[] row : plane) {
                Arrays.fill(row, 0);
            }
        }
    }

    @Phase("norm")
    private double norm(double[][][] grid) {
        double sum = 0, n = grid.length;
        for (double[][] plane : grid) {
            for (double[] row : plane) {
                for (double value : row) {
                    sum += value * value;
                }
            }
        }
        return Math.sqrt(sum / (n * n * n));
    }

    @Override
    public void reset() {
        clear(u[top]);
    }

    /** Cycles that did not shrink the residual have no answer. */
    @Override
    public Double result() {
        return lastNorm < firstNorm ? lastNorm : Double.NaN;
    }
}
