package dev.rafter.worker.subject;

/** A kernel that has been set up. Only {@link #run()} is timed or counted. */
public interface Subject extends Runnable {
    /** Called before each run, untimed and uncounted. It may set the kernel up afresh, with new arrays. */
    void reset();
}
