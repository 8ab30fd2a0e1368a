package dev.rafter.model;

/** A level of the memory hierarchy, from the core outwards. */
public enum Level {
    L1,
    L2,
    L3,
    DRAM;

    public boolean isBeyond(Level other) {
        return compareTo(other) > 0;
    }
}
