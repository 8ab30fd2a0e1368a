package dev.rafter.worker.count.steps;

import dev.rafter.api.Step;
import dev.rafter.api.Work;

/** A step that declares nothing. The fixtures have a package to themselves, since all of it is instrumented. */
public abstract class Fixture implements Step {
    @Override
    public Work work() {
        return Work.fp64(0);
    }

    @Override
    public Object result() {
        return 0;
    }
}
