package dev.rafter.kernels.npb;

/**
 * A benchmark's step on the CPU: one class, with a public constructor that takes the {@link ProblemClass} and a
 * {@link dev.rafter.api.Team}. {@link #run()} is exactly the part that the benchmark's rules time.
 */
public interface Solver<R> extends Runnable {
    /** What the last run computed. */
    R result();

    /** Restores whatever a run changed and the next one reads. Called before each run, untimed. */
    default void reset() {}
}
