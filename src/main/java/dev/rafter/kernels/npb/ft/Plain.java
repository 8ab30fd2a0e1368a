package dev.rafter.kernels.npb.ft;

import static dev.rafter.kernels.npb.NpbRandom.MASK;
import static dev.rafter.kernels.npb.NpbRandom.MULTIPLIER;
import static dev.rafter.kernels.npb.NpbRandom.SCALE;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.npb.NpbRandom;
import dev.rafter.kernels.npb.Phase;
import dev.rafter.kernels.npb.ProblemClass;

/**
 * One line of the box at a time: it is copied out in bit-reversed order, transformed by radix-2 butterflies, and copied back.
 * Along y and z the points of a line lie far apart, each on a cache line of its own. Their
 * distance is a power of two, so those cache lines also compete for the same few sets, and are gone before the next line needs them.
 */
public final class Plain implements Solver<double[]> {
    private final double[] lineRe, lineIm;
    private final int nx, ny, nz;
    private final int points;
    private final int steps;
    private final double[] waveRe, waveIm; // the waves, which die away
    private final double[] fieldRe, fieldIm; // what they add up to
    private final double[] damping;
    private final double[] cosines, sines;
    private final double[] checksums;

    public Plain(ProblemClass problem, Team team) {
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
        lineRe = new double[size.longestSide()];
        lineIm = new double[size.longestSide()];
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
        int unusedBits = Integer.numberOfLeadingZeros(n - 1);
        for (int line = 0; line < points / n; line++) {
            int first = line / stride * stride * n + line % stride;
            for (int i = 0; i < n; i++) {
                int reversed = Integer.reverse(i) >>> unusedBits;
                lineRe[reversed] = re[first + i * stride];
                lineIm[reversed] = im[first + i * stride];
            }
            butterflies(n, sign);
            for (int i = 0; i < n; i++) {
                re[first + i * stride] = lineRe[i];
                im[first + i * stride] = lineIm[i];
            }
        }
    }

    /** Each stage joins pairs of transforms of {@code half} points into one of twice as many. */
    private void butterflies(int n, int sign) {
        for (int half = 1; half < n; half *= 2) {
            for (int k = 0; k < half; k++) {
                double cos = cosines[half + k], sin = sign * sines[half + k];
                for (int a = k, b = k + half; a < n; a += 2 * half, b += 2 * half) {
                    double turnedRe = cos * lineRe[b] - sin * lineIm[b];
                    double turnedIm = cos * lineIm[b] + sin * lineRe[b];
                    lineRe[b] = lineRe[a] - turnedRe;
                    lineIm[b] = lineIm[a] - turnedIm;
                    lineRe[a] += turnedRe;
                    lineIm[a] += turnedIm;
                }
            }
        }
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
        long state = NpbRandom.SEED;
        for (int z = 0, at = 0; z < nz; z++) {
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

    @Phase("evolve")
    private void evolve() {
        for (int at = 0; at < points; at++) {
            waveRe[at] *= damping[at];
            waveIm[at] *= damping[at];
            fieldRe[at] = waveRe[at];
            fieldIm[at] = waveIm[at];
        }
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
