package dev.rafter.kernels.reduce;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Team;
import dev.rafter.api.Work;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Each thread sums one stretch of the array in its own registers, and writes to shared memory once, at the end. Adding
 * to one shared total inside the loop would be both wrong and slow.
 */
public final class Threads implements Step {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    private final int n;
    private final double[] x;
    private double total;
    private final Team team;
    private final double[] partial;

    public Threads(Setup setup) {
        n = setup.integer("n");
        x = setup.random(n, 1);
        team = setup.team();
        partial = new double[team.size()];
    }

    @Override
    public void run() {
        team.split(n, (member, from, to) -> partial[member] = sum(from, to));
        total = 0;
        for (double part : partial) {
            total += part;
        }
    }

    private double sum(int from, int to) {
        DoubleVector zero = DoubleVector.zero(SPECIES);
        DoubleVector s0 = zero, s1 = zero, s2 = zero, s3 = zero;
        int i = from;
        for (int last = to - 4 * LANES; i <= last; i += 4 * LANES) {
            s0 = s0.add(DoubleVector.fromArray(SPECIES, x, i));
            s1 = s1.add(DoubleVector.fromArray(SPECIES, x, i + LANES));
            s2 = s2.add(DoubleVector.fromArray(SPECIES, x, i + 2 * LANES));
            s3 = s3.add(DoubleVector.fromArray(SPECIES, x, i + 3 * LANES));
        }
        double sum = s0.add(s1).add(s2.add(s3)).reduceLanes(VectorOperators.ADD);
        for (; i < to; i++) {
            sum += x[i];
        }
        return sum;
    }

    @Override
    public Work work() {
        return Work.fp64(n).reading(8.0 * n);
    }

    @Override
    public Object result() {
        return total;
    }
}
