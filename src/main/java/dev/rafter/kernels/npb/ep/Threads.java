package dev.rafter.kernels.npb.ep;

import static dev.rafter.kernels.npb.NpbRandom.MASK;
import static dev.rafter.kernels.npb.NpbRandom.MULTIPLIER;
import static dev.rafter.kernels.npb.NpbRandom.SCALE;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.npb.Phase;
import dev.rafter.kernels.npb.ProblemClass;
import java.util.Arrays;
import java.util.stream.IntStream;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Each thread takes one stretch of the same stream of random numbers. It jumps straight to its start, and has buffers and
 * sums of its own, so the threads share nothing until the end.
 */
public final class Threads implements Solver<Ep.Sums> {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    /** Room after a thread's small arrays, which keeps the next thread's off their cache lines. */
    private static final int PADDING = 16;

    private final int batches;
    private final Team team;
    private final double[][] ps;
    private final double[][] qs;
    private final double[][] allExtents;
    private final double[][] allSums;
    private final long[][] allRings;

    public Threads(ProblemClass problem, Team team) {
        this.team = team;
        batches = (int) (Ep.pairs(problem) / Ep.BATCH);
        ps = new double[team.size()][Ep.BATCH];
        qs = new double[team.size()][Ep.BATCH];
        allExtents = new double[team.size()][Ep.BATCH];
        allSums = new double[team.size()][2 + PADDING];
        allRings = new long[team.size()][Ep.RINGS + 1 + PADDING];
    }

    @Override
    public void run() {
        team.split(batches, (member, from, to) -> {
            long state = stateAfter(2L * Ep.BATCH * from);
            for (int batch = from; batch < to; batch++) {
                state = draw(state, ps[member], qs[member]);
                transform(ps[member], qs[member], allExtents[member], allSums[member]);
                tally(allExtents[member], allRings[member]);
            }
        });
    }

    /** The generator's state after so many draws: the seed times a power of the multiplier, by repeated squaring. */
    private static long stateAfter(long draws) {
        long state = Ep.SEED;
        for (long left = draws, power = MULTIPLIER; left > 0; left >>= 1, power *= power) {
            state *= (left & 1) == 1 ? power : 1;
        }
        return state & MASK;
    }

    /** Fills the batch with points in the square from −1 to 1. Returns the state that the next batch starts from. */
    @Phase("draw")
    private long draw(long seed, double[] p, double[] q) {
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
    private void transform(double[] p, double[] q, double[] extents, double[] sums) {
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
        sums[0] += sumX.reduceLanes(VectorOperators.ADD);
        sums[1] += sumY.reduceLanes(VectorOperators.ADD);
    }

    /** The pairs outside the circle land in a spare ring. */
    @Phase("tally")
    private void tally(double[] extents, long[] rings) {
        for (int i = 0; i < Ep.BATCH; i++) {
            rings[(int) extents[i]]++;
        }
    }

    @Override
    public void reset() {
        for (int member = 0; member < team.size(); member++) {
            Arrays.fill(allSums[member], 0);
            Arrays.fill(allRings[member], 0);
        }
    }

    @Override
    public Ep.Sums result() {
        return new Ep.Sums(
                Arrays.stream(allSums).mapToDouble(sums -> sums[0]).sum(),
                Arrays.stream(allSums).mapToDouble(sums -> sums[1]).sum(),
                IntStream.range(0, Ep.RINGS)
                        .mapToObj(ring -> Arrays.stream(allRings)
                                .mapToLong(rings -> rings[ring])
                                .sum())
                        .toList());
    }
}
