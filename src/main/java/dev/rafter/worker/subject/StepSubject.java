package dev.rafter.worker.subject;

import dev.rafter.api.Step;

/** A built-in step that has been set up. */
record StepSubject(Step step) implements Subject {
    @Override
    public void run() {
        step.run();
    }

    @Override
    public void reset() {
        step.reset();
    }
}
