package dev.rafter.kernels.npb.ep;

import static dev.rafter.kernels.npb.NpbRandom.MASK;
import static dev.rafter.kernels.npb.NpbRandom.MULTIPLIER;
import static dev.rafter.kernels.npb.NpbRandom.SCALE;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.npb.Phase;
import dev.rafter.kernels.npb.ProblemClass;
import java.util.Arrays;

/** One pair after another: a test whether it lies in the unit circle, then a logarithm, a division and a square root. */
public final class Plain implements Solver<Ep.Sums> {
    private final int batches;
    private final double[] p = new double[Ep.BATCH];
    private final double[] q = new double[Ep.BATCH];
    private final double[] extents = new double[Ep.BATCH];
    private final long[] rings = new long[Ep.RINGS];
    private double sx;
    private double sy;

    public Plain(ProblemClass problem, Team team) {
        batches = (int) (Ep.pairs(problem) / Ep.BATCH);
    }

    @Override
    public void run() {
        long state = Ep.SEED;
        for (int batch = 0; batch < batches; batch++) {
            state = draw(state);
            tally(transform());
        }
    }

    /** Fills the batch with points in the square from −1 to 1. Returns the state that the next batch starts from. */
    @Phase("draw")
    private long draw(long seed) {
        long state = seed;
        for (int i = 0; i < Ep.BATCH; i++) {
            state = (state * MULTIPLIER) & MASK;
            p[i] = state * (2 * SCALE) - 1;
            state = (state * MULTIPLIER) & MASK;
            q[i] = state * (2 * SCALE) - 1;
        }
        return state;
    }

    /** Turns the points inside the circle into Gaussian pairs. Returns how many there are. */
    @Phase("transform")
    private int transform() {
        int kept = 0;
        double sumX = 0, sumY = 0;
        for (int i = 0; i < Ep.BATCH; i++) {
            double t = p[i] * p[i] + q[i] * q[i];
            if (t <= 1) {
                double factor = Math.sqrt(-2 * Math.log(t) / t);
                double x = p[i] * factor, y = q[i] * factor;
                sumX += x;
                sumY += y;
                extents[kept++] = Math.max(Math.abs(x), Math.abs(y));
            }
        }
        sx += sumX;
        sy += sumY;
        return kept;
    }

    @Phase("tally")
    private void tally(int kept) {
        for (int i = 0; i < kept; i++) {
            rings[(int) extents[i]]++;
        }
    }

    @Override
    public void reset() {
        sx = 0;
        sy = 0;
        Arrays.fill(rings, 0);
    }

    @Override
    public Ep.Sums result() {
        return new Ep.Sums(sx, sy, Arrays.stream(rings, 0, Ep.RINGS).boxed().toList());
    }
}
