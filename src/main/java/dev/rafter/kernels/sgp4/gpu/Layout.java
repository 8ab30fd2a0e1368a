package dev.rafter.kernels.sgp4.gpu;

/** Where the host puts the satellites' numbers. This is all that the steps differ in. */
public enum Layout {
    /** Each satellite's lie together, in the order of the catalogue. */
    RECORDS,
    /** One number of all satellites lies together. */
    COLUMNS,
    /** In columns, with the satellites sorted by the branches that they take. */
    GROUPED
}
