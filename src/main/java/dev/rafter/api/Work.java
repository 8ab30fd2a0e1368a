package dev.rafter.api;

/**
 * The operations and the compulsory bytes of one run of a {@link Step}.
 *
 * <p>Add, subtract, multiply, divide and square root count 1, a fused multiply-add 2, a vector operation its lanes.
 * Bytes are those of the problem's inputs and outputs, each counted once; a step's own scratch space is left out.
 */
public final class Work {
    private final double fp64;
    private final double elements;
    private final double bytesRead;
    private final double bytesWritten;

    private Work(double fp64, double elements, double bytesRead, double bytesWritten) {
        this.fp64 = fp64;
        this.elements = elements;
        this.bytesRead = bytesRead;
        this.bytesWritten = bytesWritten;
    }

    /** Work that consists of double-precision operations. */
    public static Work fp64(double operations) {
        return new Work(operations, 0, 0, 0);
    }

    /** Work with no arithmetic, which only moves elements. */
    public static Work copying(double elements) {
        return new Work(0, elements, 0, 0);
    }

    /** Adds data that is only read. */
    public Work reading(double bytes) {
        return new Work(fp64, elements, bytesRead + bytes, bytesWritten);
    }

    /** Adds data that is written, whether or not it is also read. */
    public Work writing(double bytes) {
        return new Work(fp64, elements, bytesRead, bytesWritten + bytes);
    }

    public double fp64Operations() {
        return fp64;
    }

    public double elementsCopied() {
        return elements;
    }

    /** The size of the data that is touched. */
    public double dataBytes() {
        return bytesRead + bytesWritten;
    }

    /** Written data counts twice: a cache fetches a line before writing to it (write-allocate), then writes it back. */
    public double compulsoryBytes() {
        return bytesRead + 2 * bytesWritten;
    }
}
