package dev.rafter.api;

/** A fixed set of threads that stays ready between runs, as an OpenMP team does. Rafter implements it. */
public interface Team {
    /** The work of one member of the team. */
    @FunctionalInterface
    interface Share {
        /** Handles the indices from {@code from} up to, but not including, {@code to}. The range may be empty. */
        void run(int member, int from, int to);
    }

    int size();

    /** Cuts 0 to {@code count} into one even range for each member, and returns when all of them have finished. */
    void split(int count, Share share);
}
