package dev.rafter.kernels.npb.ft;

import dev.rafter.kernels.Answer;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.npb.Benchmark;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.kernels.npb.ft.gpu.GpuFt;
import java.util.List;
import java.util.Map;

/**
 * Diffusion in a periodic box: random values are transformed once, and for each time step are damped and transformed back. A
 * step's result is each time step's checksum: the real part, then the imaginary one.
 */
public final class Ft implements Benchmark<double[]> {
    /** Times the square of a wave's frequency, the logarithm of what one time step leaves of it. */
    public static final double DAMPING = -4e-6 * Math.PI * Math.PI;

    /** The points in a checksum. */
    public static final int CHECKED = 1024;

    private static final double TOLERANCE = 1e-12;

    /** Point (x, y, z) has the index x + nx·(y + ny·z). */
    public record Size(int nx, int ny, int nz, int steps) {
        public int points() {
            return nx * ny * nz;
        }

        public int longestSide() {
            return Math.max(nx, Math.max(ny, nz));
        }
    }

    public static Size size(ProblemClass problem) {
        return switch (problem) {
            case S -> new Size(64, 64, 64, 6);
            case W -> new Size(128, 128, 32, 6);
            case A -> new Size(256, 256, 128, 6);
            case B -> new Size(512, 256, 256, 20);
            case C -> new Size(512, 512, 512, 20);
        };
    }

    @Override
    public String id() {
        return "npb-ft";
    }

    @Override
    public List<Rung<double[]>> ladder() {
        return List.of(
                new Rung<>("plain", Plain.class, null),
                new Rung<>("tuned", Tuned.class, "cache-conflicts"),
                new Rung<>("threads", Threads.class, "idle-cores"));
    }

    @Override
    public GpuSolver<double[]> onGpu(ProblemClass problem) {
        return new GpuFt(size(problem));
    }

    @Override
    public double dataBytes(ProblemClass problem) {
        return 40.0 * size(problem).points();
    }

    @Override
    public Map<String, Double> compulsoryBytes(ProblemClass problem) {
        Size size = size(problem);
        double points = size.points(), steps = size.steps(), alongAxis = 32 * points * (steps + 1);
        // The points of a checksum come round again after the longest side.
        return Map.of(
                "initial",
                48 * points,
                "fft-x",
                alongAxis,
                "fft-y",
                alongAxis,
                "fft-z",
                alongAxis,
                "evolve",
                72 * points * steps,
                "checksum",
                16 * steps * size.longestSide());
    }

    @Override
    public double conventionalOperations(ProblemClass problem) {
        double points = size(problem).points(), log = Math.log(points);
        return points
                * (14.8157
                        + 7.19641 * log
                        + (5.23518 + 7.21113 * log) * size(problem).steps());
    }

    @Override
    public Answer check(ProblemClass problem, double[] checksums) {
        double[] official = Checksums.of(problem);
        var answer = new Answer();
        for (int re = 0, im = 1; re < official.length; re += 2, im += 2) {
            double offRe = Math.abs(checksums[re] - official[re]), offIm = Math.abs(checksums[im] - official[im]);
            double error = Math.hypot(offRe, offIm) / Math.hypot(official[re], official[im]);
            int worse = offRe >= offIm ? re : im;
            String figure = (worse == re ? "Re" : "Im") + " checksum[" + (re / 2 + 1) + "]";
            answer.expect(figure, official[worse], checksums[worse], error, TOLERANCE);
        }
        return answer.with("checksumReal", checksums[official.length - 2])
                .with("checksumImaginary", checksums[official.length - 1]);
    }
}
