package dev.rafter.model;

/** A type of operation. Each has its own roofs. */
public enum Precision {
    FP64(64),
    FP32(32),
    INT(32);

    /** The parameter that sets a GPU kernel's precision: {@code fp64} or {@code fp32}. */
    public static final String PARAMETER = "precision";

    private final int bits;

    Precision(int bits) {
        this.bits = bits;
    }

    public int bytes() {
        return bits / 8;
    }

    public int lanes(int vectorBits) {
        return Math.max(1, vectorBits / bits);
    }

    /** The elements that a CPU copies with so much traffic. Each is read once, and its copy counts twice, as in the roofs. */
    public double elementsCopied(double trafficBytes) {
        return trafficBytes / (3 * bytes());
    }
}
