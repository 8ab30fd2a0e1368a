package dev.rafter.kernels.nbody;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;

/**
 * One array for each coordinate, and the sums in local variables. No vector is allocated for each pair, and no
 * reference is followed to reach a number.
 */
public final class PlainArrays implements Step {
    /** Added to each squared distance, so that close bodies pull with a finite force, and a body on itself with none. */
    private static final double SOFTENING = 0.01;

    private final int n;
    private final double[] x, y, z, mass;
    private final double[] ax, ay, az;

    public PlainArrays(Setup setup) {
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
        for (int i = 0; i < n; i++) {
            pullOne(i);
        }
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
