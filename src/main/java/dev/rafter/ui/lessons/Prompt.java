package dev.rafter.ui.lessons;

import java.util.List;

/**
 * What the user can do where a page stands. The first offer is the one that a clicker takes.
 *
 * @param words what that would run, or what went wrong
 */
record Prompt(String words, Mood mood, List<Offer> offers) {
    enum Mood {
        READY,
        /** Nothing can be done, nor the page turned by a clicker, until a job is over. */
        WAITING,
        /** A clicker skips, so that a run that always fails cannot hold up a class. */
        FAILED,
        /** The page has been read to its end. */
        DONE
    }

    record Offer(String label, Runnable action) {}

    static Prompt of(String words, Mood mood, Offer... offers) {
        return new Prompt(words, mood, List.of(offers));
    }
}
