package dev.rafter.kernels.npb.cg;

import dev.rafter.kernels.Answer;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.npb.Benchmark;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.kernels.npb.cg.gpu.GpuCg;
import java.util.List;
import java.util.Map;

/** Estimates an eigenvalue, ζ, of a random sparse matrix by inverse iteration, solving each system by conjugate gradients. */
public final class Cg implements Benchmark<Double> {
    /** The iterations of each solve. There is no test for convergence. */
    public static final int ITERATIONS = 25;

    private static final double TOLERANCE = 1e-10;

    /**
     * What a class stands for.
     *
     * @param perVector the random entries of each of the n vectors that the matrix is summed from
     * @param steps of the inverse iteration
     * @param entries those that the matrix turns out to store
     */
    public record Size(int n, int perVector, int steps, double shift, int entries) {}

    public static Size size(ProblemClass problem) {
        return switch (problem) {
            case S -> new Size(1400, 7, 15, 10, 78_148);
            case W -> new Size(7000, 8, 15, 12, 508_402);
            case A -> new Size(14_000, 11, 15, 20, 1_853_104);
            case B -> new Size(75_000, 13, 75, 60, 13_708_072);
            case C -> new Size(150_000, 15, 75, 110, 36_121_058);
        };
    }

    @Override
    public String id() {
        return "npb-cg";
    }

    @Override
    public List<Rung<Double>> ladder() {
        return List.of(
                new Rung<>("plain", Plain.class, null),
                new Rung<>("tuned", Tuned.class, "dependency-chain"),
                new Rung<>("threads", Threads.class, "idle-cores"));
    }

    @Override
    public GpuSolver<Double> onGpu(ProblemClass problem) {
        return new GpuCg(size(problem));
    }

    @Override
    public double dataBytes(ProblemClass problem) {
        return 12.0 * size(problem).entries() + 44.0 * size(problem).n();
    }

    @Override
    public Map<String, Double> compulsoryBytes(ProblemClass problem) {
        Size size = size(problem);
        double steps = size.steps(), n = size.n();
        return Map.of(
                "multiply", steps * (ITERATIONS + 1) * (12.0 * size.entries() + 28 * n),
                "dot", steps * n * (24 * ITERATIONS + 40),
                "update", steps * n * (72 * ITERATIONS + 112));
    }

    @Override
    public double conventionalOperations(ProblemClass problem) {
        Size size = size(problem);
        double perRow = size.perVector() * (size.perVector() + 1.0);
        return 2.0 * size.steps() * size.n() * (3 + perRow + ITERATIONS * (5 + perRow) + 3);
    }

    @Override
    public Answer check(ProblemClass problem, Double zeta) {
        double official = switch (problem) {
            case S -> 8.5971775078648;
            case W -> 10.362595087124;
            case A -> 17.130235054029;
            case B -> 22.712745482631;
            case C -> 28.973605592845;
        };
        return new Answer().verified("zeta", official, zeta, TOLERANCE);
    }
}
