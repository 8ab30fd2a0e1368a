package dev.rafter.worker.roofs.costs;

import dev.rafter.model.Precision;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;

/**
 * The loops for one function. Each function gets a hidden copy of this class in which it is a constant, so the JIT
 * compiles it into the loop just as if it had been written there, and drops the conversions round a narrower one.
 */
final class EvaluationLoops implements Evaluations {
    private static final Formula FORMULA = formula();
    private static final DoubleBinaryOperator REAL = FORMULA.real();
    private static final LongBinaryOperator WHOLE = FORMULA.whole();

    private final double[] x = FORMULA.first().draw(1);
    private final double[] y = FORMULA.second().draw(2);
    private final double[] results = new double[ARGUMENTS];
    private final float[] x32 = new float[ARGUMENTS];
    private final float[] y32 = new float[ARGUMENTS];
    private final float[] results32 = new float[ARGUMENTS];
    private final long[] wholeX = new long[ARGUMENTS];
    private final long[] wholeY = new long[ARGUMENTS];
    private final long[] wholeResults = new long[ARGUMENTS];

    /** Makes an argument wait for a result without changing it. */
    private final int zero;

    EvaluationLoops(int zero) {
        this.zero = zero;
        for (int i = 0; i < ARGUMENTS; i++) {
            x32[i] = (float) x[i];
            y32[i] = (float) y[i];
            wholeX[i] = (long) x[i];
            wholeY[i] = (long) y[i];
        }
    }

    private static Formula formula() {
        try {
            return MethodHandles.classData(MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, Formula.class);
        } catch (IllegalAccessException e) {
            throw new LinkageError("A class may read its own data", e);
        }
    }

    @Override
    public void scalar(int count, int apart) {
        for (int left = count; left > 0; left -= ARGUMENTS) {
            int length = Math.min(left, ARGUMENTS);
            switch (FORMULA.precision()) {
                case FP64 -> scalar(x, y, results, length, apart - 1, zero);
                case FP32 -> scalar(x32, y32, results32, length, apart - 1, zero);
                case INT -> scalar(wholeX, wholeY, wholeResults, length, apart - 1, zero);
            }
        }
    }

    @Override
    public void plain(int count) {
        for (int left = count; left > 0; left -= ARGUMENTS) {
            int length = Math.min(left, ARGUMENTS);
            if (FORMULA.precision() == Precision.FP64) {
                plain(x, y, results, length);
            } else {
                plain(x32, y32, results32, length);
            }
        }
    }

    private static void scalar(double[] x, double[] y, double[] results, int length, int mask, double zero) {
        for (int i = 0; i < length; i++) {
            results[i & mask] = REAL.applyAsDouble(x[i] + zero * results[i & mask], y[i]);
        }
    }

    private static void scalar(float[] x, float[] y, float[] results, int length, int mask, float zero) {
        for (int i = 0; i < length; i++) {
            results[i & mask] = (float) REAL.applyAsDouble(x[i] + zero * results[i & mask], y[i]);
        }
    }

    private static void scalar(long[] x, long[] y, long[] results, int length, int mask, long zero) {
        for (int i = 0; i < length; i++) {
            results[i & mask] = WHOLE.applyAsLong(x[i] + (zero & results[i & mask]), y[i]);
        }
    }

    private static void plain(double[] x, double[] y, double[] results, int length) {
        for (int i = 0; i < length; i++) {
            results[i] = REAL.applyAsDouble(x[i], y[i]);
        }
    }

    private static void plain(float[] x, float[] y, float[] results, int length) {
        for (int i = 0; i < length; i++) {
            results[i] = (float) REAL.applyAsDouble(x[i], y[i]);
        }
    }
}
