package dev.rafter.api;

/** What a {@link Step}'s constructor is given. Rafter implements it, and may add methods. */
public interface Setup {
    /** The value of a whole-number parameter, such as {@code n}. */
    int integer(String name);

    /** Values in [-1, 1). The same seed and length give the same values to every step. */
    double[] random(int length, long seed);

    /** A matrix of values in [-1, 1). The same seed and shape give the same values to every step. */
    double[][] random(int rows, int columns, long seed);

    /** The threads that this run may use. */
    Team team();
}
