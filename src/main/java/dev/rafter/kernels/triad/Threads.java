package dev.rafter.kernels.triad;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Team;
import dev.rafter.api.Work;

/**
 * One core can only wait for so many cache lines at once, so several cores draw more from memory than one. The gain
 * ends when the memory itself is saturated, often long before the cores run out.
 */
public final class Threads implements Step {
    private final int n;
    private final double[] a;
    private final double[] b;
    private final double[] c;
    private final Team team;

    public Threads(Setup setup) {
        n = setup.integer("n");
        a = new double[n];
        b = setup.random(n, 1);
        c = setup.random(n, 2);
        team = setup.team();
    }

    @Override
    public void run() {
        team.split(n, (_, from, to) -> triad(from, to));
    }

    private void triad(int from, int to) {
        for (int i = from; i < to; i++) {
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
