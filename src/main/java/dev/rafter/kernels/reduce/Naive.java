package dev.rafter.kernels.reduce;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;

/**
 * One running sum. Each add needs the result of the one before, which takes the core 2 to 4 cycles, so its adders
 * stand mostly idle. The JIT may not help: reordering floating-point adds would change the rounding.
 */
public final class Naive implements Step {

    private final int n;
    private final double[] x;
    private double total;

    public Naive(Setup setup) {
        n = setup.integer("n");
        x = setup.random(n, 1);
    }

    @Override
    public void run() {
        double sum = 0;
        for (int i = 0; i < n; i++) {
            sum += x[i];
        }
        total = sum;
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
