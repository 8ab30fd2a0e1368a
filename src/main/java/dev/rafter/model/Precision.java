package dev.rafter.model;

/** A type of operation. Each has its own roofs. */
public enum Precision {
    FP64(64),
    FP32(32),
    INT(32);

    private final int bits;

    Precision(int bits) {
        this.bits = bits;
    }

    public int lanes(int vectorBits) {
        return Math.max(1, vectorBits / bits);
    }
}
