package dev.rafter.kernels.spmv;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;

/**
 * Each thread takes the same number of rows. No two write to the same element of y, so they need no locks. But rows differ
 * in length, and all wait for the thread that has the long ones.
 */
public final class Threads implements Solver<double[]> {
    private final Sliced matrix;
    private final Team team;

    public Threads(Product problem, Team team) {
        matrix = new Sliced(problem, team);
        this.team = team;
    }

    @Override
    public void run() {
        team.split(matrix.slices(), (_, from, to) -> matrix.multiply(from, to));
    }

    @Override
    public double[] result() {
        return matrix.result();
    }
}
