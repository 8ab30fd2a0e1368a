package dev.rafter.worker.count.steps;

import dev.rafter.api.Step;
import dev.rafter.api.Work;

/** A step that declares nothing. It is no part of a fixture's blueprint, so it has no probes. */
public abstract class Fixture implements Step {
    private double kept;

    protected final void keep(double result) {
        kept = result;
    }

    @Override
    public Work work() {
        return Work.fp64(0);
    }

    @Override
    public Object result() {
        return kept;
    }
}
