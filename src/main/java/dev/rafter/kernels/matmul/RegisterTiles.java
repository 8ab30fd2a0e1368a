package dev.rafter.kernels.matmul;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * A tile of C, 4 rows by 3 vectors, stays in SIMD registers while a whole strip of A and B streams past: 12 fused
 * multiply-adds for 7 loads, and no store. The strips are first copied ("packed") into the order in which they are
 * read, and padded with zeros, so that the inner loop has no edge cases.
 */
public final class RegisterTiles implements Step {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();
    private static final int ROWS = 4;
    private static final int COLUMNS = 3 * LANES;
    private static final int DEPTH = 256;
    private static final int BLOCK_COLUMNS = 120;

    private final int n;
    private final double[][] a;
    private final double[][] b;
    private final double[][] c;
    private final double[] packedB = new double[DEPTH * BLOCK_COLUMNS];
    private final double[] tile = new double[ROWS * COLUMNS];

    public RegisterTiles(Setup setup) {
        n = setup.integer("n");
        a = setup.random(n, n, 1);
        b = setup.random(n, n, 2);
        c = new double[n][n];
    }

    @Override
    public void run() {
        for (int k0 = 0; k0 < n; k0 += DEPTH) {
            int depth = Math.min(DEPTH, n - k0);
            for (int j0 = 0; j0 < n; j0 += BLOCK_COLUMNS) {
                int width = Math.min(BLOCK_COLUMNS, n - j0);
                for (int j = 0; j < width; j += COLUMNS) {
                    for (int k = 0; k < depth; k++) {
                        for (int q = 0; q < COLUMNS; q++) {
                            packedB[j * depth + k * COLUMNS + q] = j + q < width ? b[k0 + k][j0 + j + q] : 0;
                        }
                    }
                }
                for (int i = 0; i < n; i += ROWS) {
                    for (int j = 0; j < width; j += COLUMNS) {
                        multiply(i, k0, depth, j * depth);
                        for (int r = 0; r < Math.min(ROWS, n - i); r++) {
                            for (int q = 0; q < Math.min(COLUMNS, width - j); q++) {
                                c[i + r][j0 + j + q] += tile[r * COLUMNS + q];
                            }
                        }
                    }
                }
            }
        }
    }

    private void multiply(int i, int k0, int depth, int at) {
        double[] a0 = a[i],
                a1 = a[Math.min(i + 1, n - 1)],
                a2 = a[Math.min(i + 2, n - 1)],
                a3 = a[Math.min(i + 3, n - 1)];
        DoubleVector zero = DoubleVector.zero(SPECIES);
        DoubleVector c00 = zero, c01 = zero, c02 = zero, c10 = zero, c11 = zero, c12 = zero;
        DoubleVector c20 = zero, c21 = zero, c22 = zero, c30 = zero, c31 = zero, c32 = zero;
        for (int k = 0; k < depth; k++) {
            var b0 = DoubleVector.fromArray(SPECIES, packedB, at + k * COLUMNS);
            var b1 = DoubleVector.fromArray(SPECIES, packedB, at + k * COLUMNS + LANES);
            var b2 = DoubleVector.fromArray(SPECIES, packedB, at + k * COLUMNS + 2 * LANES);
            var x = DoubleVector.broadcast(SPECIES, a0[k0 + k]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            c02 = x.fma(b2, c02);
            x = DoubleVector.broadcast(SPECIES, a1[k0 + k]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            c12 = x.fma(b2, c12);
            x = DoubleVector.broadcast(SPECIES, a2[k0 + k]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            c22 = x.fma(b2, c22);
            x = DoubleVector.broadcast(SPECIES, a3[k0 + k]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            c32 = x.fma(b2, c32);
        }
        c00.intoArray(tile, 0 * LANES);
        c01.intoArray(tile, 1 * LANES);
        c02.intoArray(tile, 2 * LANES);
        c10.intoArray(tile, 3 * LANES);
        c11.intoArray(tile, 4 * LANES);
        c12.intoArray(tile, 5 * LANES);
        c20.intoArray(tile, 6 * LANES);
        c21.intoArray(tile, 7 * LANES);
        c22.intoArray(tile, 8 * LANES);
        c30.intoArray(tile, 9 * LANES);
        c31.intoArray(tile, 10 * LANES);
        c32.intoArray(tile, 11 * LANES);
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
