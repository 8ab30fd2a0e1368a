package dev.rafter.worker.count.trace;

/** Unwinds a kernel's threads once enough has been seen. Probes in its catch clauses throw it on. */
final class Stopped extends Error {
    private static final long serialVersionUID = 1;

    Stopped() {
        super(null, null, false, false);
    }
}
