package dev.rafter.worker.roofs.costs;

/** Loops that evaluate one function over and over. */
interface Evaluations {
    /** The arguments are gone round and round. So few stay in L1. */
    int ARGUMENTS = 1024;

    /**
     * Evaluates one at a time. Each waits for the result of the one that came {@code apart} before it, a power of two,
     * so the same machine code shows both latency and throughput, and cannot be vectorised.
     */
    void scalar(int count, int apart);

    /** Evaluates in the plainest loop over arrays, which the JIT vectorises if it can. */
    void plain(int count);
}
