package dev.rafter.model;

/** Where a figure came from. */
public enum Origin {
    MEASURED,
    THEORETICAL,
    /** Stated by the kernel's author, the operating system or the user. */
    DECLARED,
    COUNTED,
    /** Every access went through the cache model. */
    SIMULATED,
    /** Scaled up from a sample, or assumed. */
    ESTIMATED,
    IMPORTED
}
