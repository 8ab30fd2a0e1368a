package dev.rafter.kernels.npb.ep;

import static dev.rafter.kernels.npb.NpbRandom.MASK;
import static dev.rafter.kernels.npb.NpbRandom.MULTIPLIER;
import static dev.rafter.kernels.npb.NpbRandom.SCALE;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.npb.Phase;
import dev.rafter.kernels.npb.ProblemClass;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * A whole vector of pairs shares each logarithm, division and square root. Lanes cannot branch, so a mask takes the place
 * of the test: the pairs outside the circle are worked on too, and come out as zero.
 */
public final class Tuned implements Solver<Ep.Sums> {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    private final int batches;
    private final double[] p = new double[Ep.BATCH];
    private final double[] q = new double[Ep.BATCH];
    private final double[] extents = new double[Ep.BATCH];
    private final long[] rings = new long[Ep.RINGS + 1];
    private double sx;
    private double sy;

    public Tuned(ProblemClass problem, Team team) {
        batches = (int) (Ep.pairs(problem) / Ep.BATCH);
    }

    @Override
    public void run() {
        long state = Ep.SEED;
        for (int batch = 0; batch < batches; batch++) {
            state = draw(state);
            transform();
            tally();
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

    @Phase("transform")
    private void transform() {
        DoubleVector sumX = DoubleVector.zero(SPECIES), sumY = DoubleVector.zero(SPECIES);
        for (int i = 0; i < Ep.BATCH; i += LANES) {
            var u = DoubleVector.fromArray(SPECIES, p, i);
            var v = DoubleVector.fromArray(SPECIES, q, i);
            var square = u.mul(u).add(v.mul(v));
            var outside = square.compare(VectorOperators.GT, 1.0);
            var t = square.blend(1.0, outside); // ln 1 = 0, so such a pair adds nothing
            var factor = t.lanewise(VectorOperators.LOG).mul(-2.0).div(t).sqrt();
            DoubleVector x = u.mul(factor), y = v.mul(factor);
            sumX = sumX.add(x);
            sumY = sumY.add(y);
            x.abs().max(y.abs()).blend((double) Ep.RINGS, outside).intoArray(extents, i);
        }
        sx += sumX.reduceLanes(VectorOperators.ADD);
        sy += sumY.reduceLanes(VectorOperators.ADD);
    }

    /** The pairs outside the circle land in a spare ring. */
    @Phase("tally")
    private void tally() {
        for (int i = 0; i < Ep.BATCH; i++) {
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
