package dev.rafter.worker.count.trace;

/** Unwinds a step once enough of it has been seen. An error, so that the step's own handlers let it pass. */
final class Stopped extends Error {
    private static final long serialVersionUID = 1;

    Stopped() {
        super(null, null, false, false);
    }
}
