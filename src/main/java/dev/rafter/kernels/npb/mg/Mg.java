package dev.rafter.kernels.npb.mg;

import dev.rafter.kernels.Answer;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.npb.Benchmark;
import dev.rafter.kernels.npb.NpbRandom;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.kernels.npb.mg.gpu.GpuMg;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Solves Poisson's equation on a periodic cube by V-cycles of multigrid. Level k has 2ᵏ points a side. Each operator is a
 * weighted sum of 27 points, given by four weights: of the centre, of its faces, of its edges and of its corners.
 */
public final class Mg implements Benchmark<Double> {
    private static final double TOLERANCE = 1e-8;
    private static final int CHARGES = 10;

    public record Size(int levels, int cycles) {
        public int n() {
            return 1 << levels;
        }
    }

    /** Point (i, j, k) has the {@code index} i + n·j + n²·k. */
    public record Charge(int index, double value) {}

    public static Size size(ProblemClass problem) {
        return switch (problem) {
            case S -> new Size(5, 4);
            case W -> new Size(7, 4);
            case A -> new Size(8, 4);
            case B -> new Size(8, 20);
            case C -> new Size(9, 20);
        };
    }

    /** The weights of −A, so that a residual is a sum. */
    public static double[] minusA() {
        return new double[] {8.0 / 3, 0, -1.0 / 6, -1.0 / 12};
    }

    public static double[] smoother(ProblemClass problem) {
        return switch (problem) {
            case S, W, A -> new double[] {-3.0 / 8, 1.0 / 32, -1.0 / 64, 0};
            case B, C -> new double[] {-3.0 / 17, 1.0 / 33, -1.0 / 61, 0};
        };
    }

    /** Each point draws a number. The ten largest are charged with +1, and the ten smallest with −1. */
    public static List<Charge> charges(int n) {
        var random = new NpbRandom(NpbRandom.SEED);
        var largest = new TreeMap<Double, Integer>();
        var smallest = new TreeMap<Double, Integer>();
        double high = 0, low = 1;
        for (int index = 0; index < n * n * n; index++) {
            double drawn = random.next();
            high = drawn > high ? admit(largest, drawn, index) : high;
            low = drawn < low ? 1 - admit(smallest, 1 - drawn, index) : low;
        }
        return Stream.concat(
                        largest.values().stream().map(index -> new Charge(index, 1)),
                        smallest.values().stream().map(index -> new Charge(index, -1)))
                .toList();
    }

    /** Keeps the ten best scores, and returns the one that the next must beat. */
    private static double admit(NavigableMap<Double, Integer> best, double score, int index) {
        best.put(score, index);
        if (best.size() > CHARGES) {
            best.pollFirstEntry();
        }
        return best.size() < CHARGES ? 0 : best.firstKey();
    }

    /** The right-hand side, indexed [k][j][i]. */
    public static double[][][] charged(int n) {
        double[][][] grid = new double[n][n][n];
        charges(n)
                .forEach(charge ->
                        grid[charge.index() / n / n][charge.index() / n % n][charge.index() % n] = charge.value());
        return grid;
    }

    /** A grid of zeros for each level, indexed [level][k][j][i]. Level 0 is not used. */
    public static double[][][][] pyramid(int levels) {
        double[][][][] grids = new double[levels + 1][][][];
        Arrays.setAll(grids, level -> new double[1 << level][1 << level][1 << level]);
        return grids;
    }

    @Override
    public String id() {
        return "npb-mg";
    }

    @Override
    public List<Rung<Double>> ladder() {
        return List.of(
                new Rung<>("plain", Plain.class, null),
                new Rung<>("tuned", Tuned.class, "not-vectorised"),
                new Rung<>("threads", Threads.class, "idle-cores"));
    }

    @Override
    public GpuSolver<Double> onGpu(ProblemClass problem) {
        return new GpuMg(size(problem), smoother(problem));
    }

    @Override
    public double dataBytes(ProblemClass problem) {
        double fine = Math.pow(size(problem).n(), 3);
        return Double.BYTES * (3 * fine + 2 * coarse(fine));
    }

    @Override
    public Map<String, Double> compulsoryBytes(ProblemClass problem) {
        double cycles = size(problem).cycles(), fine = Math.pow(size(problem).n(), 3);
        double coarse = coarse(fine), between = coarse - 8;
        return Map.of(
                "residual", 32 * fine * (2 * cycles + 1) + 24 * between * cycles,
                "smooth", 24 * (fine + coarse) * cycles,
                "restrict", (8 * (fine + between) + 16 * coarse) * cycles,
                "prolong", (8 * coarse + 16 * (fine + between)) * cycles,
                "clear", 16 * coarse * cycles,
                "norm", 2 * 8 * fine);
    }

    /** The points of all levels below the finest. */
    private static double coarse(double fine) {
        return (fine - 8) / 7;
    }

    @Override
    public double conventionalOperations(ProblemClass problem) {
        return 58 * Math.pow(size(problem).n(), 3) * size(problem).cycles();
    }

    @Override
    public Answer check(ProblemClass problem, Double norm) {
        double official = switch (problem) {
            case S -> 0.5307707005734e-4;
            case W -> 0.6467329375339e-5;
            case A -> 0.2433365309069e-5;
            case B -> 0.1800564401355e-5;
            case C -> 0.5706732285740e-6;
        };
        return new Answer().verified("norm", official, norm, TOLERANCE);
    }
}
