package dev.rafter.kernels.matmul;

import dev.rafter.api.Cpu;
import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * A tile of C, 5 rows by 2 vectors, stays in SIMD registers while a panel of A and one of B stream past: 10 fused
 * multiply-adds for 7 loads, and no store. The panels are first copied ("packed") into the order in which they are
 * read. Ten accumulators keep the FMA units busy; twelve would spill out of AVX2's 16 registers, and halve the speed.
 */
public final class RegisterTiles implements Step {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();
    private static final int ROWS = 5;
    private static final int COLUMNS = 2 * LANES;

    // A block of B, DEPTH × WIDTH doubles, takes at most 288 KiB and stays in L2 while all the panels of A pass by.
    private static final int DEPTH = 768;
    private static final int WIDTH = 48;

    private final int n;
    private final double[][] a;
    private final double[][] b;
    private final double[][] c;
    private final double[][] packedA;
    private final double[][] packedB;

    public RegisterTiles(Setup setup) {
        n = setup.integer("n");
        a = setup.random(n, n, 1);
        b = setup.random(n, n, 2);
        c = new double[n][n];
        packedA = new double[Math.ceilDiv(n, ROWS)][Math.min(n, DEPTH) * ROWS];
        packedB = new double[Math.ceilDiv(n, COLUMNS)][Math.min(n, DEPTH) * COLUMNS];
    }

    @Override
    public void run() {
        int strips = Math.ceilDiv(n, DEPTH);
        for (int strip = 0; strip < strips; strip++) {
            int k0 = strip * n / strips;
            int depth = (strip + 1) * n / strips - k0;
            packA(k0, depth, 0, packedA.length);
            packB(k0, 0, depth);
            double[] rowSums = new double[ROWS * WIDTH];
            for (int j0 = 0; j0 < n; j0 += WIDTH) {
                multiplyBlock(0, n, j0, depth, rowSums);
            }
        }
    }

    /** Cuts a strip of A into panels one tile high, each stored column by column. Below A, its last row stands in. */
    private void packA(int k0, int depth, int from, int to) {
        for (int p = from; p < to; p++) {
            double[] panel = packedA[p];
            double[] a0 = row(p, 0), a1 = row(p, 1), a2 = row(p, 2), a3 = row(p, 3), a4 = row(p, 4);
            for (int k = 0; k < depth; k++) {
                panel[k * ROWS] = a0[k0 + k];
                panel[k * ROWS + 1] = a1[k0 + k];
                panel[k * ROWS + 2] = a2[k0 + k];
                panel[k * ROWS + 3] = a3[k0 + k];
                panel[k * ROWS + 4] = a4[k0 + k];
            }
        }
    }

    private double[] row(int panel, int r) {
        return a[Math.min(panel * ROWS + r, n - 1)];
    }

    /** Cuts a strip of B into panels one tile wide. Eight rows at a time fill several lines of each panel at once. */
    private void packB(int k0, int from, int to) {
        for (int first = from; first < to; first += 8) {
            for (int j = 0; j < n; j += COLUMNS) {
                double[] panel = packedB[j / COLUMNS];
                for (int k = first; k < Math.min(first + 8, to); k++) {
                    System.arraycopy(b[k0 + k], j, panel, k * COLUMNS, Math.min(COLUMNS, n - j));
                }
            }
        }
    }

    private void multiplyBlock(int from, int to, int j0, int depth, double[] rowSums) {
        int width = Math.min(WIDTH, n - j0);
        for (int i = from; i < to; i += ROWS) {
            for (int j = 0; j < width; j += COLUMNS) {
                multiply(packedA[i / ROWS], packedB[(j0 + j) / COLUMNS], depth, rowSums, j);
            }
            addToC(rowSums, i, j0, width);
        }
    }

    private static void multiply(double[] panelA, double[] panelB, int depth, double[] rowSums, int j) {
        DoubleVector zero = DoubleVector.zero(SPECIES);
        DoubleVector c00 = zero, c10 = zero, c20 = zero, c30 = zero, c40 = zero;
        DoubleVector c01 = zero, c11 = zero, c21 = zero, c31 = zero, c41 = zero;
        for (int k = 0; k < depth; k++) {
            var b0 = DoubleVector.fromArray(SPECIES, panelB, k * COLUMNS);
            var b1 = DoubleVector.fromArray(SPECIES, panelB, k * COLUMNS + LANES);
            c00 = multiplyAdd(panelA[k * ROWS], b0, c00);
            c01 = multiplyAdd(panelA[k * ROWS], b1, c01);
            c10 = multiplyAdd(panelA[k * ROWS + 1], b0, c10);
            c11 = multiplyAdd(panelA[k * ROWS + 1], b1, c11);
            c20 = multiplyAdd(panelA[k * ROWS + 2], b0, c20);
            c21 = multiplyAdd(panelA[k * ROWS + 2], b1, c21);
            c30 = multiplyAdd(panelA[k * ROWS + 3], b0, c30);
            c31 = multiplyAdd(panelA[k * ROWS + 3], b1, c31);
            c40 = multiplyAdd(panelA[k * ROWS + 4], b0, c40);
            c41 = multiplyAdd(panelA[k * ROWS + 4], b1, c41);
        }
        c00.intoArray(rowSums, j);
        c01.intoArray(rowSums, j + LANES);
        c10.intoArray(rowSums, WIDTH + j);
        c11.intoArray(rowSums, WIDTH + j + LANES);
        c20.intoArray(rowSums, 2 * WIDTH + j);
        c21.intoArray(rowSums, 2 * WIDTH + j + LANES);
        c30.intoArray(rowSums, 3 * WIDTH + j);
        c31.intoArray(rowSums, 3 * WIDTH + j + LANES);
        c40.intoArray(rowSums, 4 * WIDTH + j);
        c41.intoArray(rowSums, 4 * WIDTH + j + LANES);
    }

    private static DoubleVector multiplyAdd(double scalar, DoubleVector vector, DoubleVector sum) {
        DoubleVector factor = DoubleVector.broadcast(SPECIES, scalar);
        return Cpu.HAS_FMA ? factor.fma(vector, sum) : factor.mul(vector).add(sum);
    }

    /** A whole row of tiles at once, so that the cache misses on C overlap. What hangs over C's edge is left out. */
    private void addToC(double[] rowSums, int i, int j0, int width) {
        for (int r = 0; r < Math.min(ROWS, n - i); r++) {
            double[] ci = c[i + r];
            int j = 0;
            for (; j + LANES <= width; j += LANES) {
                var sum = DoubleVector.fromArray(SPECIES, rowSums, r * WIDTH + j);
                sum.add(DoubleVector.fromArray(SPECIES, ci, j0 + j)).intoArray(ci, j0 + j);
            }
            for (; j < width; j++) {
                ci[j0 + j] += rowSums[r * WIDTH + j];
            }
        }
    }

    @Override
    public void reset() {
        for (double[] row : c) {
            Arrays.fill(row, 0);
        }
    }

    @Override
    public Work work() {
        return Work.fp64(2.0 * n * n * n).reading(16.0 * n * n).writing(8.0 * n * n);
    }

    @Override
    public Object result() {
        return c;
    }
}
