package dev.rafter.kernels.reduce;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;

/**
 * Four running sums that do not depend on each other, so that four adds are under way at once. The rounding differs
 * slightly, which is why the programmer has to ask for this.
 */
public final class Accumulators implements Step {

    private final int n;
    private final double[] x;
    private double total;

    public Accumulators(Setup setup) {
        n = setup.integer("n");
        x = setup.random(n, 1);
    }

    @Override
    public void run() {
        double s0 = 0, s1 = 0, s2 = 0, s3 = 0;
        int i = 0;
        for (; i < n - 3; i += 4) {
            s0 += x[i];
            s1 += x[i + 1];
            s2 += x[i + 2];
            s3 += x[i + 3];
        }
        for (; i < n; i++) {
            s0 += x[i];
        }
        total = (s0 + s1) + (s2 + s3);
    }

    @Override
    public Work work() {
        return Work.fp64(n).reading(8.0 * n);
    }

    @Override
    public Object result() {
        return total;
    }
}
