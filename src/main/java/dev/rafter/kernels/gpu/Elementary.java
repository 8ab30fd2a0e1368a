package dev.rafter.kernels.gpu;

/**
 * An FP64 operation that counts as one, and that a GPU has no instruction for. Each has about the FP64 instructions that
 * ordinary arguments take in CUDA's machine code for compute capability 8.0. Two or three times as many others come on top.
 */
public enum Elementary {
    DIVIDE("divide", 8),
    SQRT("sqrt", 8),
    /** Or a cosine. */
    SINE("sin/cos", 12),
    CBRT("cbrt", 10),
    LOG("log", 28),
    ATAN2("atan2", 30);

    private final String symbol;
    private final int instructions;

    Elementary(String symbol, int instructions) {
        this.symbol = symbol;
        this.instructions = instructions;
    }

    public String symbol() {
        return symbol;
    }

    public int instructions() {
        return instructions;
    }
}
