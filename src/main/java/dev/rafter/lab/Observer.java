package dev.rafter.lab;

import dev.rafter.model.Machine;
import dev.rafter.model.Run;

/** Hears how work is going. It is called on the thread that does the work. */
public interface Observer {
    Observer NONE = new Observer() {};

    /** What is being done, in words, and how much of it is done, from 0 to 1. */
    default void progress(String activity, double fraction) {}

    /** Something that the user should read, such as an option that had no effect. */
    default void note(String message) {}

    /** The machine with all the roofs measured so far. Called many times while they are being measured. */
    default void roofs(Machine machine) {}

    /** A run has its time, or has failed, and is in the notebook. Counting comes next. */
    default void timed(Run run) {}

    /** A run is complete: counted and diagnosed, or failed. */
    default void finished(Run run) {}
}
