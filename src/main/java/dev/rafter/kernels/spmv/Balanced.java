package dev.rafter.kernels.spmv;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;

/**
 * The rows are cut where their bytes divide evenly, and those are mostly the entries'. So a thread with long rows gets fewer
 * of them. The cuts are made once, and serve every product.
 */
public final class Balanced implements Solver<double[]> {
    private final Sliced matrix;
    private final Team team;

    /** Each member's first slice, and the end of the last one's. */
    private final int[] cuts;

    public Balanced(Product problem, Team team) {
        matrix = new Sliced(problem, team);
        this.team = team;
        cuts = cuts(matrix, team.size());
    }

    @Override
    public void run() {
        team.split(team.size(), (_, from, to) -> matrix.multiply(cuts[from], cuts[to]));
    }

    static int[] cuts(Sliced matrix, int parts) {
        long bytes = matrix.bytesBefore(matrix.slices());
        int[] cuts = new int[parts + 1];
        for (int part = 1, slice = 0; part <= parts; part++) {
            while (matrix.bytesBefore(slice) < bytes * part / parts) {
                slice++;
            }
            cuts[part] = slice;
        }
        return cuts;
    }

    @Override
    public double[] result() {
        return matrix.result();
    }
}
