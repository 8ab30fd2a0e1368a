package dev.rafter.worker.count.census;

/** An amount that only the running code knows, and that a counter adds up for one instruction. */
enum Gauge {
    /** The lanes of the vector or mask that a call gives. */
    LANES,
    /** The lanes that are set in a call's mask. */
    SET_LANES,
    /** Reducing a vector takes one operation less than it has lanes. */
    REDUCED_LANES,
    REDUCED_SET_LANES,
    /** The bytes of a new array or string. */
    BYTES,
    /** The boxes that are new: those of small whole numbers are kept ready. */
    BOXES
}
