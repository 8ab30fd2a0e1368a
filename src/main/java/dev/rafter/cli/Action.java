package dev.rafter.cli;

/** A command, once its options have been parsed into its fields. */
interface Action {
    /** Returns the exit status. */
    int run() throws InterruptedException;
}
