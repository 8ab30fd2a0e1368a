package dev.rafter.kernels.npb.ft;

import static dev.rafter.kernels.npb.NpbRandom.MASK;
import static dev.rafter.kernels.npb.NpbRandom.MULTIPLIER;
import static dev.rafter.kernels.npb.NpbRandom.SCALE;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.npb.NpbRandom;
import dev.rafter.kernels.npb.Phase;
import dev.rafter.kernels.npb.ProblemClass;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The lines along one axis are independent, so each thread takes a share of the bundles, with a buffer of its own. The threads
 * meet after each axis: the next one reads what all of them have written.
 */
public final class Threads implements Solver<double[]> {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    /** The lines that are transformed together. */
    private static final int BUNDLE = 64;

    private final Team team;
    private final double[][] bundlesRe, bundlesIm;
    private final int nx, ny, nz;
    private final int points;
    private final int steps;
    private final double[] waveRe, waveIm; // the waves, which die away
    private final double[] fieldRe, fieldIm; // what they add up to
    private final double[] damping;
    private final double[] cosines, sines;
    private final double[] checksums;

    public Threads(ProblemClass problem, Team team) {
        Ft.Size size = Ft.size(problem);
        nx = size.nx();
        ny = size.ny();
        nz = size.nz();
        points = size.points();
        steps = size.steps();
        waveRe = new double[points];
        waveIm = new double[points];
        fieldRe = new double[points];
        fieldIm = new double[points];
        damping = new double[points];
        cosines = new double[size.longestSide()];
        sines = new double[size.longestSide()];
        checksums = new double[2 * steps];
        this.team = team;
        bundlesRe = new double[team.size()][size.longestSide() * BUNDLE];
        bundlesIm = new double[team.size()][size.longestSide() * BUNDLE];
    }

    @Override
    public void run() {
        initial();
        alongX(waveRe, waveIm, 1);
        alongY(waveRe, waveIm, 1);
        alongZ(waveRe, waveIm, 1);
        for (int step = 0; step < steps; step++) {
            evolve();
            alongZ(fieldRe, fieldIm, -1);
            alongY(fieldRe, fieldIm, -1);
            alongX(fieldRe, fieldIm, -1);
            checksum(step);
        }
    }

    @Phase("fft-x")
    private void alongX(double[] re, double[] im, int sign) {
        transform(re, im, nx, 1, sign);
    }

    @Phase("fft-y")
    private void alongY(double[] re, double[] im, int sign) {
        transform(re, im, ny, nx, sign);
    }

    @Phase("fft-z")
    private void alongZ(double[] re, double[] im, int sign) {
        transform(re, im, nz, nx * ny, sign);
    }

    /** Transforms every line of n points that lie {@code stride} apart. */
    private void transform(double[] re, double[] im, int n, int stride, int sign) {
        team.split(points / n / BUNDLE, (member, from, to) -> {
            double[] bundleRe = bundlesRe[member], bundleIm = bundlesIm[member];
            for (int line = from * BUNDLE; line < to * BUNDLE; line += BUNDLE) {
                int first = line / stride * stride * n + line % stride;
                copyOut(re, first, n, stride, bundleRe);
                copyOut(im, first, n, stride, bundleIm);
                butterflies(bundleRe, bundleIm, 0, n, sign);
                copyBack(re, first, n, stride, bundleRe);
                copyBack(im, first, n, stride, bundleIm);
            }
        });
    }

    /** Point i of all the lines becomes one row of the bundle, in bit-reversed order. */
    private static void copyOut(double[] box, int first, int n, int stride, double[] bundle) {
        int unusedBits = Integer.numberOfLeadingZeros(n - 1);
        if (stride > 1) {
            for (int i = 0; i < n; i++) {
                int row = (Integer.reverse(i) >>> unusedBits) * BUNDLE;
                System.arraycopy(box, first + i * stride, bundle, row, BUNDLE);
            }
            return;
        }
        for (int line = 0; line < BUNDLE; line += 4) { // along x it is a transposition, four lines at a time
            for (int i = 0, at = first + line * n; i < n; i++, at++) {
                int to = (Integer.reverse(i) >>> unusedBits) * BUNDLE + line;
                bundle[to] = box[at];
                bundle[to + 1] = box[at + n];
                bundle[to + 2] = box[at + 2 * n];
                bundle[to + 3] = box[at + 3 * n];
            }
        }
    }

    private static void copyBack(double[] box, int first, int n, int stride, double[] bundle) {
        if (stride > 1) {
            for (int i = 0; i < n; i++) {
                System.arraycopy(bundle, i * BUNDLE, box, first + i * stride, BUNDLE);
            }
            return;
        }
        for (int line = 0; line < BUNDLE; line += 4) {
            for (int i = 0, at = first + line * n; i < n; i++, at++) {
                int from = i * BUNDLE + line;
                box[at] = bundle[from];
                box[at + n] = bundle[from + 1];
                box[at + 2 * n] = bundle[from + 2];
                box[at + 3 * n] = bundle[from + 3];
            }
        }
    }

    /** Transforms each half of n rows, and joins the two. Going depth first, the short transforms stay in L1. */
    private void butterflies(double[] re, double[] im, int start, int n, int sign) {
        int half = n / 2;
        if (half > 1) {
            butterflies(re, im, start, half, sign);
            butterflies(re, im, start + half, half, sign);
        }
        for (int k = 0; k < half; k++) {
            butterfly(re, im, (start + k) * BUNDLE, half * BUNDLE, cosines[half + k], sign * sines[half + k]);
        }
    }

    private static void butterfly(double[] re, double[] im, int row, int apart, double cos, double sin) {
        for (int line = 0; line < BUNDLE; line += LANES) {
            int a = row + line, b = a + apart;
            DoubleVector aRe = at(re, a), aIm = at(im, a), bRe = at(re, b), bIm = at(im, b);
            var turnedRe = bRe.mul(cos).sub(bIm.mul(sin));
            var turnedIm = bIm.mul(cos).add(bRe.mul(sin));
            aRe.add(turnedRe).intoArray(re, a);
            aIm.add(turnedIm).intoArray(im, a);
            aRe.sub(turnedRe).intoArray(re, b);
            aIm.sub(turnedIm).intoArray(im, b);
        }
    }

    private static DoubleVector at(double[] values, int index) {
        return DoubleVector.fromArray(SPECIES, values, index);
    }

    /** The roots of unity, the random values and each wave's damping. Root k of the stage of {@code half} is at half + k. */
    @Phase("initial")
    private void initial() {
        for (int half = 1; half < cosines.length; half *= 2) {
            for (int k = 0; k < half; k++) {
                cosines[half + k] = Math.cos(Math.PI * k / half);
                sines[half + k] = Math.sin(Math.PI * k / half);
            }
        }
        team.split(nz, (_, from, to) -> fillPlanes(from, to));
    }

    private void fillPlanes(int from, int to) {
        long state = stateAfter(2L * nx * ny * from);
        for (int z = from, at = nx * ny * from; z < to; z++) {
            for (int y = 0; y < ny; y++) {
                for (int x = 0; x < nx; x++, at++) {
                    state = (state * MULTIPLIER) & MASK;
                    waveRe[at] = state * SCALE;
                    state = (state * MULTIPLIER) & MASK;
                    waveIm[at] = state * SCALE;
                    int kx = Math.min(x, nx - x), ky = Math.min(y, ny - y), kz = Math.min(z, nz - z);
                    damping[at] = Math.exp(Ft.DAMPING * (kx * kx + ky * ky + kz * kz));
                }
            }
        }
    }

    /** The generator's state after so many draws: the seed times a power of the multiplier, by repeated squaring. */
    private static long stateAfter(long draws) {
        long state = NpbRandom.SEED;
        for (long left = draws, power = MULTIPLIER; left > 0; left >>= 1, power *= power) {
            state *= (left & 1) == 1 ? power : 1;
        }
        return state & MASK;
    }

    @Phase("evolve")
    private void evolve() {
        team.split(points, (_, from, to) -> {
            for (int at = from; at < to; at++) {
                waveRe[at] *= damping[at];
                waveIm[at] *= damping[at];
                fieldRe[at] = waveRe[at];
                fieldIm[at] = waveIm[at];
            }
        });
    }

    @Phase("checksum")
    private void checksum(int step) {
        double re = 0, im = 0;
        for (int j = 1; j <= Ft.CHECKED; j++) {
            int at = j % nx + nx * (3 * j % ny + ny * (5 * j % nz));
            re += fieldRe[at];
            im += fieldIm[at];
        }
        checksums[2 * step] = re / points;
        checksums[2 * step + 1] = im / points;
    }

    @Override
    public double[] result() {
        return checksums.clone();
    }
}
