package dev.rafter.worker.timing;

import dev.rafter.api.Step;

/** Times calls of a step, leaving out its {@link Step#reset()}. */
final class Stopwatch {
    private final Step step;
    private final boolean resets;

    Stopwatch(Step step) throws NoSuchMethodException {
        this.step = step;
        resets = step.getClass().getMethod("reset").getDeclaringClass() != Step.class;
    }

    /** The mean time of so many calls. Without a reset they are timed as one, which spreads the clock's own cost. */
    double secondsPerCall(int calls) {
        long nanos = 0;
        for (int done = 0, together = resets ? 1 : calls; done < calls; done += together) {
            step.reset();
            long start = System.nanoTime();
            for (int i = 0; i < together; i++) {
                call();
            }
            nanos += System.nanoTime() - start;
        }
        return Math.max(1, nanos) * 1e-9 / calls;
    }

    /** The worker's JVM is told never to inline this, so that the JIT cannot merge one call's work with the next. */
    private void call() {
        step.run();
    }
}
