package dev.rafter.kernels;

/**
 * A {@link Workload}'s step on the CPU. It has a public constructor that takes the problem and a
 * {@link dev.rafter.api.Team}, and is not timed. {@link #run()} is timed, many times over.
 */
public interface Solver<R> extends Runnable {

    /** What the last run computed. */
    R result();

    /** Restores whatever a run changed and the next one reads. Called before each run, untimed. */
    default void reset() {}
}
