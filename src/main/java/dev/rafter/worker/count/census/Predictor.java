package dev.rafter.worker.count.census;

/** Guesses where one branch goes from where it went after the same recent history, as a processor does. */
final class Predictor {
    private static final int HISTORY_BITS = 13;

    /** For each history, a way numbered from 1 and then a bit that says whether it was right last time; 0 when new. */
    private final byte[] guesses = new byte[1 << HISTORY_BITS];

    private int history;
    private int latest;

    /** Learns the way that the branch went, and says whether that was a surprise. */
    boolean misses(int way) {
        int actual = way % 63 + 1;
        int entry = guesses[history];
        int guess = entry == 0 ? latest : entry >> 1;
        boolean missed = guess != actual;
        guesses[history] = (byte) (!missed ? actual << 1 | 1 : (entry & 1) == 1 ? guess << 1 : actual << 1);
        history = (history << 1 ^ way) & (guesses.length - 1);
        latest = actual;
        return missed;
    }
}
