package dev.rafter.kernels.jacobi;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The Vector API updates several neighbouring points with each instruction, and a scalar loop finishes the row. This
 * pays while the grid is in cache. For a grid in DRAM it gains little, because the same bytes must still arrive.
 */
public final class Simd implements Step {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    private final int n;
    private final double[][] grid;
    private final double[][] next;

    public Simd(Setup setup) {
        n = setup.integer("n");
        grid = setup.random(n + 2, n + 2, 1); // n × n points inside a fixed border
        next = new double[n + 2][n + 2];
    }

    @Override
    public void run() {
        for (int i = 1; i <= n; i++) {
            sweepRow(i);
        }
    }

    private void sweepRow(int i) {
        double[] above = grid[i - 1];
        double[] row = grid[i];
        double[] below = grid[i + 1];
        double[] out = next[i];
        int j = 1;
        for (int last = n + 1 - LANES; j <= last; j += LANES) {
            DoubleVector.fromArray(SPECIES, above, j)
                    .add(DoubleVector.fromArray(SPECIES, below, j))
                    .add(DoubleVector.fromArray(SPECIES, row, j - 1))
                    .add(DoubleVector.fromArray(SPECIES, row, j + 1))
                    .mul(0.25)
                    .intoArray(out, j);
        }
        for (; j <= n; j++) {
            out[j] = 0.25 * (above[j] + below[j] + row[j - 1] + row[j + 1]);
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
