package dev.rafter.kernels.npb.ep;

import dev.rafter.kernels.Answer;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.npb.Benchmark;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.kernels.npb.ep.gpu.GpuEp;
import java.util.List;
import java.util.Map;

/** Embarrassingly parallel: uniform random pairs become Gaussian ones, by the polar method, and are summed and tallied. */
public final class Ep implements Benchmark<Ep.Sums> {
    public static final long SEED = 271_828_183L;

    /** The square rings that the pairs are tallied in, by the larger of |X| and |Y|. */
    public static final int RINGS = 10;

    /** The pairs that a CPU step has at hand at a time. */
    public static final int BATCH = 4096;

    private static final double TOLERANCE = 1e-8;

    public record Sums(double sx, double sy, List<Long> rings) {}

    /** Of the 2 to the {@code power} pairs that are drawn, {@code kept} lie in the unit circle. */
    private record Official(int power, double sx, double sy, long kept) {}

    private static Official official(ProblemClass problem) {
        return switch (problem) {
            case S -> new Official(24, -3.247834652034740e3, -6.958407078382297e3, 13_176_389L);
            case W -> new Official(25, -2.863319731645753e3, -6.320053679109499e3, 26_354_769L);
            case A -> new Official(28, -4.295875165629892e3, -1.580732573678431e4, 210_832_767L);
            case B -> new Official(30, 4.033815542441498e4, -2.660669192809235e4, 843_345_606L);
            case C -> new Official(32, 4.764367927995374e4, -8.084072988043731e4, 3_373_275_903L);
        };
    }

    public static long pairs(ProblemClass problem) {
        return 1L << official(problem).power();
    }

    @Override
    public String id() {
        return "npb-ep";
    }

    @Override
    public List<Rung<Sums>> ladder() {
        return List.of(
                new Rung<>("plain", Plain.class, null),
                new Rung<>("tuned", Tuned.class, "expensive-math"),
                new Rung<>("threads", Threads.class, "idle-cores"));
    }

    @Override
    public GpuSolver<Sums> onGpu(ProblemClass problem) {
        return new GpuEp(pairs(problem), official(problem).kept());
    }

    @Override
    public double dataBytes(ProblemClass problem) {
        return 3.0 * Double.BYTES * BATCH;
    }

    @Override
    public Map<String, Double> compulsoryBytes(ProblemClass problem) {
        double pairs = (double) pairs(problem),
                kept = (double) official(problem).kept();
        return Map.of("draw", 32 * pairs, "transform", 16 * pairs + 16 * kept, "tally", 8 * kept);
    }

    @Override
    public double conventionalOperations(ProblemClass problem) {
        return 2.0 * pairs(problem);
    }

    @Override
    public Answer check(ProblemClass problem, Sums sums) {
        Official official = official(problem);
        long kept = sums.rings().stream().mapToLong(Long::longValue).sum();
        return new Answer()
                .verified("sx", official.sx(), sums.sx(), TOLERANCE)
                .verified("sy", official.sy(), sums.sy(), TOLERANCE)
                .verified("pairs", (double) official.kept(), (double) kept, 0);
    }
}
