package dev.rafter.worker.count.cache;

/** One way of one set, and what is known of the line in it. It is one object so that it takes one real line too. */
final class Slot {
    static final int CLEAN = 0;

    /** Stands for a slot further out where there is none. It never holds a line. */
    static final Slot NONE = new Slot();

    long line = LruSets.ABSENT;

    /** A bit for each grain that has been used. */
    long touched;

    /** The account that fetched the line. */
    int fetcher;

    /** The account that made it dirty, or {@link #CLEAN}. It is negated while the line is clean in the {@link Shadow}. */
    int writer;

    /** The shadow's epoch when the line was last used. */
    int epoch;

    /** Where the next level had the line when it was fetched. Another line may be there by now. */
    Slot outer = NONE;
}
