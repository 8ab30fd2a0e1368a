package dev.rafter.model;

/** A variation of a run that is timed only to serve as evidence. */
public enum Experiment {
    /** The same step with the JIT's auto-vectoriser turned off. */
    NO_AUTO_VECTORISATION,
    /** The run again, unchanged, when it seems to have been disturbed. */
    REPEAT,
    /** A step that can use several threads, on one. */
    ONE_THREAD,
    /** A step that can use several threads, on all that the machine has. */
    ALL_THREADS
}
