package dev.rafter.model;

/** The instructions that a compute roof is reached with. */
public enum Ceiling {
    SCALAR,
    SIMD,
    /** SIMD with fused multiply-add. */
    FMA
}
