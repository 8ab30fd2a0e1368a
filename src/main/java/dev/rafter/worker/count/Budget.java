package dev.rafter.worker.count;

/**
 * How much of a step may be modelled.
 *
 * @param effort in units of one access that hits the nearest cache. It ends a sample at the same point each time.
 * @param seconds the time that this effort should take, from which the backstops for a slow or busy machine follow
 */
record Budget(double effort, double seconds) {
    /** What a slow core gets through, with time left over for the JIT. A faster one finishes early. */
    private static final double EFFORT_PER_SECOND = 35e6;

    /** However short the budget, a sample must outlast the JVM's loading and linking of the step. */
    private static final double LEAST_SECONDS = 0.25;

    static Budget ofSeconds(double seconds) {
        double atLeast = Math.max(seconds, LEAST_SECONDS);
        return new Budget(atLeast * EFFORT_PER_SECOND, atLeast);
    }

    /** The effort of what has been done, by its measured cost beside that of a hit. */
    static double effortOf(long accesses, long misses, long iterations, long turns) {
        return accesses + 5.0 * misses + iterations / 4.0 + 1500.0 * turns;
    }

    /** When a sample ends, whatever effort is left. */
    double backstopSeconds() {
        return 2 * seconds;
    }

    /** When a run that cannot be scaled up, and so must be followed to its end, is given up. */
    double giveUpSeconds() {
        return 8 * seconds;
    }
}
