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
 * Each thread takes a slab of planes, with row buffers of its own. No operator writes the grid whose neighbours it reads, so
 * the threads only meet between operators. On the coarsest levels, meeting is all that they do.
 */
public final class Threads implements Solver<Double> {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    /** Room after a thread's buffer, which keeps the next thread's off its cache lines. */
    private static final int PADDING = 32;

    private final double[] restriction = {1.0 / 2, 1.0 / 4, 1.0 / 8, 1.0 / 16};
    private final Team team;
    private final double[][] owns;
    private final double[][] sides;
    private final double[] planeSquares;
    private final int top;
    private final int cycles;
    private final double[] minusA = Mg.minusA();
    private final double[] smoother;
    private final double[][][] v;
    private final double[][][][] u; // at the top the solution, below it corrections
    private final double[][][][] r;
    private double firstNorm;
    private double lastNorm;

    public Threads(ProblemClass problem, Team team) {
        top = Mg.size(problem).levels();
        cycles = Mg.size(problem).cycles();
        smoother = Mg.smoother(problem);
        v = Mg.charged(1 << top);
        u = Mg.pyramid(top);
        r = Mg.pyramid(top);
        this.team = team;
        owns = new double[team.size()][(1 << top) + PADDING];
        sides = new double[team.size()][(1 << top) + PADDING];
        planeSquares = new double[1 << top];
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
        team.split(in.length, (member, from, to) -> {
            for (int k = from; k < to; k++) {
                for (int j = 0; j < in.length; j++) {
                    weighColumns(in, weights, k, j, owns[member], sides[member]);
                    addColumns(out[k][j], base[k][j], owns[member], sides[member]);
                }
            }
        });
    }

    /**
     * The nine rows round row (k, j) form a column of nine points at each i. This finds what each column gives to the point in
     * it, {@code own[i]}, and to each of the two points beside it, {@code side[i + 1]}.
     */
    private void weighColumns(double[][][] in, double[] weights, int k, int j, double[] own, double[] side) {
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

    private void addColumns(double[] out, double[] base, double[] own, double[] side) {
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
        team.split(coarse.length, (member, from, to) -> {
            for (int k = from; k < to; k++) {
                for (int j = 0; j < coarse.length; j++) {
                    weighColumns(fine, restriction, 2 * k + 1, 2 * j + 1, owns[member], sides[member]);
                    takeOddColumns(coarse[k][j], owns[member], sides[member]);
                }
            }
        });
    }

    private void takeOddColumns(double[] out, double[] own, double[] side) {
        for (int i = 0; i < out.length; i++) {
            out[i] = own[2 * i + 1] + side[2 * i + 1] + side[2 * i + 3];
        }
    }

    /** Along each axis a fine point takes the mean of two coarse ones, which for an odd index are the same. */
    @Phase("prolong")
    private void prolong(double[][][] fine, double[][][] coarse) {
        int last = fine.length - 1;
        team.split(fine.length, (_, from, to) -> {
            for (int k = from; k < to; k++) {
                double[][] below = coarse[((k - 1) & last) / 2], above = coarse[k / 2];
                for (int j = 0; j <= last; j++) {
                    int front = ((j - 1) & last) / 2, back = j / 2;
                    addBetween(fine[k][j], below[front], below[back], above[front], above[back]);
                }
            }
        });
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
        team.split(grid.length, (_, from, to) -> {
            for (int k = from; k < to; k++) {
                for (double[] row : grid[k]) {
                    Arrays.fill(row, 0);
                }
            }
        });
    }

    @Phase("norm")
    private double norm(double[][][] grid) {
        team.split(grid.length, (_, from, to) -> {
            for (int k = from; k < to; k++) {
                planeSquares[k] = squares(grid[k]);
            }
        });
        double sum = 0, n = grid.length;
        for (double squares : planeSquares) {
            sum += squares;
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
