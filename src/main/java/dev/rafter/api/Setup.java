package dev.rafter.api;

/** What a {@link Step}'s constructor is given. Rafter implements it, and may add methods. */
public interface Setup {
    /** The value of a whole-number parameter, such as {@code n}. In a user's kernel it is 1000 unless it is set. */
    int integer(String name);

    /**
     * The value of a whole-number parameter, which is {@code byDefault} unless it is set. Both arguments must be
     * constants, because they are read from the code before it runs. The name's letter case does not matter.
     */
    int integer(String name, int byDefault);

    /** Values in [-1, 1). The same seed and length give the same values to every step. */
    double[] random(int length, long seed);

    /** A matrix of values in [-1, 1). The same seed and shape give the same values to every step. */
    double[][] random(int rows, int columns, long seed);

    /** The threads that this run may use. */
    Team team();
}
