package dev.rafter.worker.count;

/**
 * How much of a run may be modelled. Efforts are in units of one access that hits the nearest cache, so they end a
 * sample at the same point each time. No time shortens a sample: on a slow or busy machine it takes longer.
 *
 * @param effort for an ordinary sample
 * @param mostEffort for a run that can then be modelled whole, or whose sample has not settled
 * @param seconds after which a run whose spot checks have shown nothing new is not skimmed any further
 * @param stallSeconds how long the kernel may go without reaching the model before the count fails
 */
record Budget(double effort, double mostEffort, double seconds, double stallSeconds) {
    /** What a slow core gets through, with time left over for the JIT. A faster one finishes early. */
    private static final double EFFORT_PER_SECOND = 35e6;

    /** The whole job may take this long, or so many times as long as the run if that is more. */
    private static final double LEAST_ALLOWANCE_SECONDS = 3, SLOWDOWN = 15;

    /** The part of the job's time that is left by the JVM's start, the census, set-up and the spot checks. */
    private static final double SAMPLE_SHARE = 0.45;

    /** Nobody wants to wait for more than so many ordinary samples, however slow the kernel is. */
    private static final double MOST_SAMPLES = 5;

    /** However short the budget, a sample must outlast the JVM's loading and linking of the kernel. */
    private static final double LEAST_SECONDS = 0.25;

    /** Even the busiest machine gets from one spot check to the next in so many times the allowance. */
    private static final double STALL_ALLOWANCES = 10;

    /** For the report, and for the worker to end. */
    private static final double CLOSING_SECONDS = 0.5;

    /** @param spentSeconds what the job has taken so far */
    static Budget of(double budgetSeconds, double runSeconds, double spentSeconds) {
        double allowance = Math.max(LEAST_ALLOWANCE_SECONDS, SLOWDOWN * runSeconds);
        double ordinary = Math.max(LEAST_SECONDS, SAMPLE_SHARE * budgetSeconds);
        double most = Math.clamp(SAMPLE_SHARE * allowance, ordinary, MOST_SAMPLES * ordinary);
        double left = allowance - spentSeconds - CLOSING_SECONDS;
        return new Budget(ordinary * EFFORT_PER_SECOND, most * EFFORT_PER_SECOND, left, STALL_ALLOWANCES * allowance);
    }

    /** The effort of what has been done, by its measured cost beside that of a hit. */
    static double effortOf(long entries, long accesses, long misses, long arraysPlaced, long turns) {
        return 0.4 * entries + 0.6 * accesses + 5.0 * misses + 10.0 * arraysPlaced + 1000.0 * turns;
    }
}
