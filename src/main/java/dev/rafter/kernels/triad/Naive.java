package dev.rafter.kernels.triad;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;

/**
 * The STREAM triad as anyone would write it. It does 2 operations for 32 bytes: b and c are read, and each line of a
 * is fetched before it is written back. The JIT turns this loop into SIMD code unasked, but the core mostly waits.
 */
public final class Naive implements Step {
    private final int n;
    private final double[] a;
    private final double[] b;
    private final double[] c;

    public Naive(Setup setup) {
        n = setup.integer("n");
        a = new double[n];
        b = setup.random(n, 1);
        c = setup.random(n, 2);
    }

    @Override
    public void run() {
        for (int i = 0; i < n; i++) {
            a[i] = b[i] + 3.0 * c[i];
        }
    }

    @Override
    public Work work() {
        return Work.fp64(2.0 * n).reading(16.0 * n).writing(8.0 * n);
    }

    @Override
    public Object result() {
        return a;
    }
}
