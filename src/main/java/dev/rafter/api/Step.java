package dev.rafter.api;

/**
 * One implementation of a kernel.
 *
 * <p>The class has a public constructor that takes a {@link Setup}. The constructor builds the data and is not timed;
 * {@link #run()} is timed, many times over.
 */
public interface Step extends Runnable {
    /** What one {@link #run()} must do at the least. Declare it beside the loop, so that it can be checked by eye. */
    Work work();

    /** What the last {@link #run()} computed: a number, an array or an array of arrays. */
    Object result();

    /** Restores whatever {@link #run()} changed and the next one reads. Called before each run, untimed. */
    default void reset() {}
}
