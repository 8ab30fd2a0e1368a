package dev.rafter.kernels.nbody;

import dev.rafter.kernels.Answer;
import dev.rafter.kernels.Inputs;
import dev.rafter.kernels.gpu.GpuKernel;
import dev.rafter.model.Precision;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * The check of the accelerations. A sample of them is computed again in FP64, and all of them together must conserve
 * momentum. Both take time in proportion to n.
 */
public final class Reference {
    /** The masses lie within 1 of this, so that no body is too light to be missed. */
    public static final double MEAN_MASS = 2;

    private static final double SOFTENING_LENGTH = 0.1;
    private static final int SAMPLE = 256;
    private static final int AXES = 3;

    private final int n;
    private final double[][] position = new double[AXES][];
    private final double[] mass;
    private final double relativeTolerance;

    /** The bodies as a step in this precision is given them. */
    public Reference(int n, Precision precision) {
        this.n = n;
        DoubleUnaryOperator stored = value -> precision == Precision.FP32 ? (float) value : value;
        Arrays.setAll(position, axis -> draw(axis + 1, stored));
        mass = draw(4, value -> stored.applyAsDouble(MEAN_MASS + value));
        // A term has up to 32 units of error. The roundings of a running sum add up like a random walk, to √n ÷ 4.
        // The last part is for terms so small beside the sum that it drops them, which in FP32 shows near a million.
        double unit = GpuKernel.roundoff(precision);
        relativeTolerance = (32 + 2 * Math.sqrt(n)) * unit + Math.pow(n * unit, 2) / 32;
    }

    /** {@code acceleration} has a row for each axis. A mismatch's index is its body. */
    public Answer check(double[][] acceleration) {
        var answer = new Answer();
        int sample = Math.min(n, SAMPLE);
        double squaredTolerances = 0;
        for (int k = 0; k < sample; k++) {
            int body = (int) ((long) k * (n - 1) / Math.max(1, sample - 1));
            Pull pull = pullOn(body);
            for (int axis = 0; axis < AXES; axis++) {
                double tolerance = relativeTolerance * pull.gross[axis];
                answer.expect(body, pull.net[axis], acceleration[axis][body], tolerance);
                squaredTolerances += Math.pow(mass[body] * tolerance, 2);
            }
        }
        // Each pair's forces cancel, which leaves a random walk of the n bodies' errors along each axis.
        double tolerance = Math.sqrt(squaredTolerances / sample * n);
        double net = netForce(acceleration);
        answer.expect("momentum", 0, net, net, tolerance);

        double magnitudes = 0;
        double forces = 0;
        for (int i = 0; i < n; i++) {
            double magnitude = length(acceleration[0][i], acceleration[1][i], acceleration[2][i]);
            magnitudes += magnitude;
            forces += mass[i] * magnitude;
        }
        // It is rounding error, so only its size means anything.
        double error = forces == 0 ? 0 : net / forces;
        return answer.with("acceleration", magnitudes / n)
                .with(
                        "momentum",
                        Double.isFinite(error)
                                ? new BigDecimal(error)
                                        .round(new MathContext(2))
                                        .doubleValue()
                                : error);
    }

    /** Along each axis, the sum of the terms and the sum of their sizes, which bounds every partial sum. */
    private static final class Pull {
        final double[] net = new double[AXES];
        final double[] gross = new double[AXES];
    }

    private Pull pullOn(int body) {
        var pull = new Pull();
        double[] offset = new double[AXES];
        for (int other = 0; other < n; other++) {
            double squared = SOFTENING_LENGTH * SOFTENING_LENGTH;
            for (int axis = 0; axis < AXES; axis++) {
                offset[axis] = position[axis][other] - position[axis][body];
                squared += offset[axis] * offset[axis];
            }
            double weight = mass[other] / Math.sqrt(squared * squared * squared);
            for (int axis = 0; axis < AXES; axis++) {
                pull.net[axis] += weight * offset[axis];
                pull.gross[axis] += Math.abs(weight * offset[axis]);
            }
        }
        return pull;
    }

    /** The rate at which the total momentum changes. */
    private double netForce(double[][] acceleration) {
        double[] force = new double[AXES];
        for (int axis = 0; axis < AXES; axis++) {
            for (int i = 0; i < n; i++) {
                force[axis] += mass[i] * acceleration[axis][i];
            }
        }
        return length(force[0], force[1], force[2]);
    }

    private double[] draw(long seed, DoubleUnaryOperator shape) {
        return Arrays.stream(Inputs.take(Inputs.stream(seed), n)).map(shape).toArray();
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
