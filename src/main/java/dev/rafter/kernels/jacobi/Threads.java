package dev.rafter.kernels.jacobi;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Team;
import dev.rafter.api.Work;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Each thread sweeps one band of rows. They need no locks: all of them only read {@code grid}, and each writes rows of
 * {@code next} that are its own.
 */
public final class Threads implements Step {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    private final int n;
    private final double[][] grid;
    private final double[][] next;
    private final Team team;

    public Threads(Setup setup) {
        n = setup.integer("n");
        grid = setup.random(n + 2, n + 2, 1); // n × n points inside a fixed border
        next = new double[n + 2][n + 2];
        team = setup.team();
    }

    @Override
    public void run() {
        team.split(n, (_, from, to) -> sweepRows(from + 1, to));
    }

    /** Two rows at once share two of the rows that they read, and keep more cache lines on their way from memory. */
    private void sweepRows(int first, int last) {
        int i = first;
        for (; i < last; i += 2) {
            double[] r0 = grid[i - 1], r1 = grid[i], r2 = grid[i + 1], r3 = grid[i + 2];
            double[] out1 = next[i], out2 = next[i + 1];
            int j = 1;
            for (int end = n + 1 - LANES; j <= end; j += LANES) {
                var mean1 = at(r0, j)
                        .add(at(r2, j))
                        .add(at(r1, j - 1))
                        .add(at(r1, j + 1))
                        .mul(0.25);
                var mean2 = at(r1, j)
                        .add(at(r3, j))
                        .add(at(r2, j - 1))
                        .add(at(r2, j + 1))
                        .mul(0.25);
                mean1.intoArray(out1, j);
                mean2.intoArray(out2, j);
            }
            finishRow(i, j);
            finishRow(i + 1, j);
        }
        if (i == last) {
            finishRow(i, 1);
        }
    }

    private static DoubleVector at(double[] row, int j) {
        return DoubleVector.fromArray(SPECIES, row, j);
    }

    private void finishRow(int i, int from) {
        for (int j = from; j <= n; j++) {
            next[i][j] = 0.25 * (grid[i - 1][j] + grid[i + 1][j] + grid[i][j - 1] + grid[i][j + 1]);
        }
    }

    @Override
    public Work work() {
        return Work.fp64(4.0 * n * n).reading(8.0 * n * (n + 4)).writing(8.0 * n * n);
    }

    @Override
    public Object result() {
        return next;
    }
}
