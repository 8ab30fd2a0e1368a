package dev.rafter.kernels.nbody;

import dev.rafter.api.Cpu;
import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Each lane of a vector is a body with sums of its own, and all are pulled by the same other body at once. One
 * instruction now takes several roots. On most cores the divider, which does the roots too, still sets the pace: the
 * other 16 operations of a pair are done in its shadow.
 */
public final class Simd implements Step {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    /** Added to each squared distance, so that close bodies pull with a finite force, and a body on itself with none. */
    private static final double SOFTENING = 0.01;

    private final int n;
    private final double[] x, y, z, mass;
    private final double[] ax, ay, az;

    public Simd(Setup setup) {
        n = setup.integer("n");
        x = setup.random(n, 1);
        y = setup.random(n, 2);
        z = setup.random(n, 3);
        mass = setup.random(n, 4);
        for (int i = 0; i < n; i++) {
            mass[i] += 2;
        }
        ax = new double[n];
        ay = new double[n];
        az = new double[n];
    }

    @Override
    public void run() {
        pull(0, n);
    }

    private void pull(int from, int to) {
        int i = from;
        for (; i + LANES <= to; i += LANES) {
            pullSeveral(i);
        }
        for (; i < to; i++) {
            pullOne(i);
        }
    }

    private void pullSeveral(int i) {
        var xi = DoubleVector.fromArray(SPECIES, x, i);
        var yi = DoubleVector.fromArray(SPECIES, y, i);
        var zi = DoubleVector.fromArray(SPECIES, z, i);
        DoubleVector sumX = all(0), sumY = all(0), sumZ = all(0);
        for (int j = 0; j < n; j++) {
            DoubleVector dx = all(x[j]).sub(xi),
                    dy = all(y[j]).sub(yi),
                    dz = all(z[j]).sub(zi);
            DoubleVector r2 = multiplyAdd(dx, dx, multiplyAdd(dy, dy, multiplyAdd(dz, dz, all(SOFTENING))));
            DoubleVector strength = all(mass[j]).div(r2.mul(r2.sqrt()));
            sumX = multiplyAdd(dx, strength, sumX);
            sumY = multiplyAdd(dy, strength, sumY);
            sumZ = multiplyAdd(dz, strength, sumZ);
        }
        sumX.intoArray(ax, i);
        sumY.intoArray(ay, i);
        sumZ.intoArray(az, i);
    }

    private static DoubleVector all(double value) {
        return DoubleVector.broadcast(SPECIES, value);
    }

    private static DoubleVector multiplyAdd(DoubleVector a, DoubleVector b, DoubleVector sum) {
        return Cpu.HAS_FMA ? a.fma(b, sum) : a.mul(b).add(sum);
    }

    private void pullOne(int i) {
        double xi = x[i], yi = y[i], zi = z[i];
        double sumX = 0, sumY = 0, sumZ = 0;
        for (int j = 0; j < n; j++) {
            double dx = x[j] - xi, dy = y[j] - yi, dz = z[j] - zi;
            double r2 = dx * dx + dy * dy + dz * dz + SOFTENING;
            double strength = mass[j] / (r2 * Math.sqrt(r2));
            sumX += dx * strength;
            sumY += dy * strength;
            sumZ += dz * strength;
        }
        ax[i] = sumX;
        ay[i] = sumY;
        az[i] = sumZ;
    }

    /** For each pair: 3 subtractions, 6 operations for r², 3 for the strength, and 6 to add up the pull. */
    @Override
    public Work work() {
        return Work.fp64(18.0 * n * n).reading(32.0 * n).writing(24.0 * n);
    }

    @Override
    public Object result() {
        return new double[][] {ax, ay, az};
    }
}
