package dev.rafter.worker.subject;

/** Passes on what a kernel threw, unwrapped, so that its own name and line are what the user reads. */
public final class Thrown {
    private Thrown() {}

    /** Never returns. It has a type so that a caller can put it in a throw statement. */
    public static RuntimeException again(Throwable thrown) {
        return Thrown.<RuntimeException>unchecked(thrown);
    }

    @SuppressWarnings("unchecked") // Erasure is what lets a checked exception through.
    private static <T extends Throwable> RuntimeException unchecked(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
