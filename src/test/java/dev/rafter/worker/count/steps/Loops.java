package dev.rafter.worker.count.steps;

import dev.rafter.api.Setup;
import jdk.incubator.vector.DoubleVector;

/** Loops that carry values in different ways. The parameter picks the one that runs. */
public final class Loops extends Fixture {
    public static final int N = 10;

    public enum Shape {
        DOT,
        FIELD,
        SAME_ELEMENT,
        ROW_UPDATE,
        TWO_SUMS,
        HORNER,
        TWICE,
        EITHER_BRANCH,
        TEMPORARY,
        INTEGER,
        PREFIX_SUM,
        DOWN_A_COLUMN,
        KAHAN,
        DO_WHILE,
        VECTOR_FMA,
        VECTOR_IN_MEMORY,
        VECTOR_MAP
    }

    final Shape shape;
    final double[] x = new double[2 * N + 2], y = new double[2 * N + 2];
    final double[][] c = new double[N + 1][N + 1];
    double field;

    public Loops(Setup setup) {
        shape = Shape.values()[setup.integer("shape")];
    }

    @Override
    public void run() {
        double s = 0, t = 0;
        int row = c.length / 2, count = 0;
        var pair = DoubleVector.SPECIES_128;
        var v = DoubleVector.zero(pair);
        switch (shape) {
            case DOT -> {
                for (int i = 0; i < N; i++) s += x[i] * y[i];
            }
            case FIELD -> {
                for (int i = 0; i < N; i++) field += x[i];
            }
            case SAME_ELEMENT -> {
                for (int k = 0; k < N; k++) c[row][row + 1] = c[row][row + 1] + x[k] * y[k];
            }
            case ROW_UPDATE -> {
                for (int j = 0; j < N; j++) c[row][j] += s * x[j];
            }
            case TWO_SUMS -> {
                for (int i = 0; i < 2 * N; i += 2) {
                    s += x[i];
                    t += x[i + 1];
                }
            }
            case HORNER -> {
                for (int i = 0; i < N; i++) s = s * t + x[i];
            }
            case TWICE -> {
                for (int i = 0; i < N; i++) s = s + x[i] + y[i];
            }
            case EITHER_BRANCH -> {
                for (int i = 0; i < N; i++) {
                    if (x[i] > 0) s += x[i];
                    else s -= x[i];
                }
            }
            case TEMPORARY -> {
                for (int i = 0; i < N; i++) {
                    t = x[i];
                    t += 1;
                    y[i] = t;
                }
            }
            case INTEGER -> {
                for (int i = 0; i < N; i++) count += (int) (2 * x[i]);
            }
            case PREFIX_SUM -> {
                for (int i = 1; i <= N; i++) x[i] = x[i - 1] + y[i];
            }
            case DOWN_A_COLUMN -> {
                for (int i = 1; i <= N; i++) c[i][row] = 0.5 * (c[i - 1][row] + x[i]);
            }
            case KAHAN -> {
                for (int i = 0; i < N; i++) {
                    double corrected = x[i] - t;
                    double next = s + corrected;
                    t = (next - s) - corrected;
                    s = next;
                }
            }
            case DO_WHILE -> {
                do {
                    s = Math.fma(s, t, 1);
                } while (++count < N);
            }
            case VECTOR_FMA -> {
                for (int i = 0; i < N; i++)
                    v = DoubleVector.fromArray(pair, x, 2 * i).mul(2).fma(v.broadcast(t), v);
            }
            case VECTOR_IN_MEMORY -> {
                for (int i = 0; i < N; i++)
                    DoubleVector.fromArray(pair, y, row).add(x[i]).intoArray(y, row);
            }
            case VECTOR_MAP -> {
                for (int i = 0; i < 2 * N; i += pair.length())
                    DoubleVector.fromArray(pair, y, i).add(v).intoArray(y, i);
            }
        }
        field = s + t + count + v.lane(0);
    }
}
