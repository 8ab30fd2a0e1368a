package dev.rafter.kernels.npb.mg;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.npb.Phase;
import dev.rafter.kernels.npb.ProblemClass;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * A row at a time, in SIMD. Neighbours in a row share most of their 27 points, so each column of nine is summed once, and
 * then serves three points. That leaves loops with no wrapping inside them, which vectors can run.
 */
public final class Tuned implements Solver<Double> {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    private final double[] restriction = {1.0 / 2, 1.0 / 4, 1.0 / 8, 1.0 / 16};
    private final double[] own;
    private final double[] side;
    private final int top;
    private final int cycles;
    private final double[] minusA = Mg.minusA();
    private final double[] smoother;
    private final double[][][] v;
    private final double[][][][] u; // at the top the solution, below it corrections
    private final double[][][][] r;
    private double firstNorm;
    private double lastNorm;

    public Tuned(ProblemClass problem, Team team) {
        top = Mg.size(problem).levels();
        cycles = Mg.size(problem).cycles();
        smoother = Mg.smoother(problem);
        v = Mg.charged(1 << top);
        u = Mg.pyramid(top);
        r = Mg.pyramid(top);
        own = new double[1 << top];
        side = new double[(1 << top) + 2];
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

    private void addStencil(double[][][] out, double[][][] base, double[] weights, double[][][] in) {
        for (int k = 0; k < in.length; k++) {
            for (int j = 0; j < in.length; j++) {
                weighColumns(in, weights, k, j);
                addColumns(out[k][j], base[k][j]);
            }
        }
    }

    /**
     * The nine rows round row (k, j) form a column of nine points at each i. This finds what each column gives to the point in
     * it, {@code own[i]}, and to each of the two points beside it, {@code side[i + 1]}.
     */
    private void weighColumns(double[][][] in, double[] weights, int k, int j) {
        int n = in.length, front = (j - 1) & (n - 1), back = (j + 1) & (n - 1);
        double[][] below = in[(k - 1) & (n - 1)], here = in[k], above = in[(k + 1) & (n - 1)];
        double[] row = here[j], f0 = here[front], f1 = here[back], f2 = below[j], f3 = above[j];
        double[] e0 = below[front], e1 = below[back], e2 = above[front], e3 = above[back];
        double w0 = weights[0], w1 = weights[1], w2 = weights[2], w3 = weights[3];
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            var centre = at(row, i);
            var faces = at(f0, i).add(at(f1, i)).add(at(f2, i).add(at(f3, i)));
            var edges = at(e0, i).add(at(e1, i)).add(at(e2, i).add(at(e3, i)));
            centre.mul(w0).add(faces.mul(w1)).add(edges.mul(w2)).intoArray(own, i);
            centre.mul(w1).add(faces.mul(w2)).add(edges.mul(w3)).intoArray(side, i + 1);
        }
        for (; i < n; i++) { // only on the coarsest levels
            double faces = f0[i] + f1[i] + f2[i] + f3[i], edges = e0[i] + e1[i] + e2[i] + e3[i];
            own[i] = w0 * row[i] + w1 * faces + w2 * edges;
            side[i + 1] = w1 * row[i] + w2 * faces + w3 * edges;
        }
        side[0] = side[n];
        side[n + 1] = side[1];
    }

    private void addColumns(double[] out, double[] base) {
        int i = 0;
        for (; i <= out.length - LANES; i += LANES) {
            at(base, i).add(at(own, i)).add(at(side, i).add(at(side, i + 2))).intoArray(out, i);
        }
        for (; i < out.length; i++) {
            out[i] = base[i] + own[i] + side[i] + side[i + 2];
        }
    }

    private static DoubleVector at(double[] row, int i) {
        return DoubleVector.fromArray(SPECIES, row, i);
    }

    /** Coarse point I lies on fine point 2I + 1. */
    @Phase("restrict")
    private void restrict(double[][][] coarse, double[][][] fine) {
        for (int k = 0; k < coarse.length; k++) {
            for (int j = 0; j < coarse.length; j++) {
                weighColumns(fine, restriction, 2 * k + 1, 2 * j + 1);
                takeOddColumns(coarse[k][j]);
            }
        }
    }

    private void takeOddColumns(double[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = own[2 * i + 1] + side[2 * i + 1] + side[2 * i + 3];
        }
    }

    /** Along each axis a fine point takes the mean of two coarse ones, which for an odd index are the same. */
    @Phase("prolong")
    private void prolong(double[][][] fine, double[][][] coarse) {
        int last = fine.length - 1;
        for (int k = 0; k < fine.length; k++) {
            double[][] below = coarse[((k - 1) & last) / 2], above = coarse[k / 2];
            for (int j = 0; j <= last; j++) {
                int front = ((j - 1) & last) / 2, back = j / 2;
                addBetween(fine[k][j], below[front], below[back], above[front], above[back]);
            }
        }
    }

    private static void addBetween(double[] out, double[] a, double[] b, double[] c, double[] d) {
        int last = a.length - 1;
        double left = (a[last] + b[last]) + (c[last] + d[last]);
        for (int i = 0; i <= last; i++) {
            double column = (a[i] + b[i]) + (c[i] + d[i]);
            out[2 * i] += 0.125 * (left + column);
            out[2 * i + 1] += 0.25 * column;
            left = column;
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
            sum += squares(plane);
        }
        return Math.sqrt(sum / (n * n * n));
    }

    private static double squares(double[][] plane) {
        double sum = 0;
        for (double[] row : plane) {
            var sums = DoubleVector.zero(SPECIES);
            for (int i = 0; i < row.length; i += LANES) {
                sums = sums.add(at(row, i).mul(at(row, i)));
            }
            sum += sums.reduceLanes(VectorOperators.ADD);
        }
        return sum;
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
