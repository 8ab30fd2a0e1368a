package dev.rafter.kernels.trees;

/** Reads the data in whichever layout a step keeps it. */
@FunctionalInterface
public interface Cells {
    /** A number, the index of a nominal value, or NaN where it is missing. */
    double at(int row, int column);
}
