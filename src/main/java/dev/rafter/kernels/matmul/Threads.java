package dev.rafter.kernels.matmul;

import dev.rafter.api.Cpu;
import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Team;
import dev.rafter.api.Work;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * C is cut into pieces, and each thread takes the next piece as soon as it is free, so no two ever write to the same
 * place. Equal shares would leave the fast cores waiting for a slow or a busy one. All read the same packed panels.
 */
public final class Threads implements Step {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();
    private static final int ROWS = 5;
    private static final int COLUMNS = 2 * LANES;
    private static final int DEPTH = 512;
    private static final int PANELS_IN_L2 = 256 * 1024 / (8 * DEPTH * COLUMNS);
    private static final int PANELS_IN_PIECE = 12;

    private final int n;
    private final double[][] a;
    private final double[][] b;
    private final double[][] c;
    private final double[][] packedA;
    private final double[][] packedB;
    private final Team team;

    public Threads(Setup setup) {
        n = setup.integer("n");
        a = setup.random(n, n, 1);
        b = setup.random(n, n, 2);
        c = new double[n][n];
        packedA = new double[Math.ceilDiv(n, ROWS)][Math.min(n, DEPTH) * ROWS];
        packedB = new double[Math.ceilDiv(n, COLUMNS)][Math.min(n, DEPTH) * COLUMNS];
        team = setup.team();
    }

    @Override
    public void run() {
        int strips = Math.ceilDiv(n, DEPTH);
        for (int strip = 0; strip < strips; strip++) {
            int k0 = strip * n / strips;
            int depth = (strip + 1) * n / strips - k0;
            team.split(depth, (_, from, to) -> packB(k0, from, to));
            team.split(packedA.length, (_, from, to) -> packA(k0, depth, from, to));
            var next = new AtomicInteger();
            team.split(team.size(), (_, _, _) -> takePieces(depth, next));
        }
    }

    /** Cuts rows of B into panels one tile wide. Past the edge of B, the last panel keeps its zeros. */
    private void packB(int k0, int from, int to) {
        for (int k = from; k < to; k++) {
            double[] bk = b[k0 + k];
            for (int p = 0; p < packedB.length; p++) {
                System.arraycopy(bk, p * COLUMNS, packedB[p], k * COLUMNS, Math.min(COLUMNS, n - p * COLUMNS));
            }
        }
    }

    /** Cuts A into panels one tile high, each stored column by column. */
    private void packA(int k0, int depth, int from, int to) {
        for (int i = from * ROWS; i < Math.min(to * ROWS, n); i++) {
            double[] ai = a[i];
            double[] panel = packedA[i / ROWS];
            for (int k = 0, r = i % ROWS; k < depth; k++) {
                panel[k * ROWS + r] = ai[k0 + k];
            }
        }
    }

    /** Successive pieces use the same few panels of B, which therefore stay in each core's L2. */
    private void takePieces(int depth, AtomicInteger next) {
        double[] tile = new double[ROWS * COLUMNS];
        int down = Math.ceilDiv(packedA.length, PANELS_IN_PIECE);
        int pieces = down * Math.ceilDiv(packedB.length, PANELS_IN_L2);
        for (int piece = next.getAndIncrement(); piece < pieces; piece = next.getAndIncrement()) {
            int i0 = piece % down * PANELS_IN_PIECE;
            int p0 = piece / down * PANELS_IN_L2;
            for (int i = i0; i < Math.min(i0 + PANELS_IN_PIECE, packedA.length); i++) {
                for (int p = p0; p < Math.min(p0 + PANELS_IN_L2, packedB.length); p++) {
                    multiply(packedA[i], packedB[p], depth, tile);
                    addTile(tile, i * ROWS, p * COLUMNS);
                }
            }
        }
    }

    private static void multiply(double[] panelA, double[] panelB, int depth, double[] tile) {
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
        c00.intoArray(tile, 0);
        c01.intoArray(tile, LANES);
        c10.intoArray(tile, 2 * LANES);
        c11.intoArray(tile, 3 * LANES);
        c20.intoArray(tile, 4 * LANES);
        c21.intoArray(tile, 5 * LANES);
        c30.intoArray(tile, 6 * LANES);
        c31.intoArray(tile, 7 * LANES);
        c40.intoArray(tile, 8 * LANES);
        c41.intoArray(tile, 9 * LANES);
    }

    private static DoubleVector multiplyAdd(double scalar, DoubleVector vector, DoubleVector sum) {
        DoubleVector factor = DoubleVector.broadcast(SPECIES, scalar);
        return Cpu.HAS_FMA ? factor.fma(vector, sum) : factor.mul(vector).add(sum);
    }

    /** Leaves out the part of a tile that hangs over the edge of C. */
    private void addTile(double[] tile, int i, int j) {
        for (int r = 0; r < Math.min(ROWS, n - i); r++) {
            double[] ci = c[i + r];
            int width = Math.min(COLUMNS, n - j);
            int q = 0;
            for (; q + LANES <= width; q += LANES) {
                DoubleVector.fromArray(SPECIES, tile, r * COLUMNS + q)
                        .add(DoubleVector.fromArray(SPECIES, ci, j + q))
                        .intoArray(ci, j + q);
            }
            for (; q < width; q++) {
                ci[j + q] += tile[r * COLUMNS + q];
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
