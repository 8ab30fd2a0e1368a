package dev.rafter.worker.gpu.own;

import dev.rafter.model.Precision;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Optional;

/** A type of number that a kernel's argument can have. */
enum Element {
    CHAR(1, true),
    UCHAR(1, false),
    SHORT(2, true),
    USHORT(2, false),
    INT(4, true),
    UINT(4, false),
    LONG(8, true),
    ULONG(8, false),
    FLOAT(4, true),
    DOUBLE(8, true),
    /** Whichever of the two the parameter {@code precision} says. */
    REAL(0, true);

    final int bytes;
    private final boolean signed;

    Element(int bytes, boolean signed) {
        this.bytes = bytes;
        this.signed = signed;
    }

    /** {@code type} has single spaces. {@code shortLong} is for Windows, where CUDA's {@code long} has 32 bits. */
    static Optional<Element> named(String type, boolean shortLong) {
        return Optional.ofNullable(
                switch (type.replaceFirst("^signed ", "").replaceFirst("(?<=short|long) int$", "")) {
                    case "char", "int8_t" -> CHAR;
                    case "unsigned char", "uchar", "uint8_t" -> UCHAR;
                    case "short", "int16_t" -> SHORT;
                    case "unsigned short", "ushort", "uint16_t" -> USHORT;
                    case "int", "int32_t" -> INT;
                    case "unsigned", "unsigned int", "uint", "uint32_t" -> UINT;
                    case "long" -> shortLong ? INT : LONG;
                    case "unsigned long" -> shortLong ? UINT : ULONG;
                    case "long long", "int64_t" -> LONG;
                    case "unsigned long long", "uint64_t", "size_t" -> ULONG;
                    case "float" -> FLOAT;
                    case "double" -> DOUBLE;
                    case "real" -> REAL;
                    default -> null;
                });
    }

    Element in(Precision real) {
        return this != REAL ? this : real == Precision.FP64 ? DOUBLE : FLOAT;
    }

    boolean whole() {
        return this != FLOAT && this != DOUBLE && this != REAL;
    }

    /** Of a whole type. */
    double most() {
        return Math.scalb(1.0, 8 * bytes - (signed ? 1 : 0)) - 1;
    }

    double least() {
        return signed ? -most() - 1 : 0;
    }

    /** Adding in another order changes the last three or four digits of a float, and about six of a double. */
    double tolerance() {
        return whole() ? 0 : this == FLOAT ? 1e-4 : 1e-9;
    }

    double get(MemorySegment values, long index) {
        return switch (this) {
            case CHAR -> values.getAtIndex(ValueLayout.JAVA_BYTE, index);
            case UCHAR -> Byte.toUnsignedInt(values.getAtIndex(ValueLayout.JAVA_BYTE, index));
            case SHORT -> values.getAtIndex(ValueLayout.JAVA_SHORT, index);
            case USHORT -> values.getAtIndex(ValueLayout.JAVA_CHAR, index);
            case INT -> values.getAtIndex(ValueLayout.JAVA_INT, index);
            case UINT -> (double) Integer.toUnsignedLong(values.getAtIndex(ValueLayout.JAVA_INT, index));
            case LONG, ULONG -> (double) values.getAtIndex(ValueLayout.JAVA_LONG, index);
            case FLOAT -> values.getAtIndex(ValueLayout.JAVA_FLOAT, index);
            case DOUBLE, REAL -> values.getAtIndex(ValueLayout.JAVA_DOUBLE, index);
        };
    }

    void set(MemorySegment values, long index, double value) {
        switch (this) {
            case CHAR, UCHAR -> values.setAtIndex(ValueLayout.JAVA_BYTE, index, (byte) value);
            case SHORT, USHORT -> values.setAtIndex(ValueLayout.JAVA_SHORT, index, (short) value);
            case INT, UINT -> values.setAtIndex(ValueLayout.JAVA_INT, index, (int) (long) value);
            case LONG, ULONG -> values.setAtIndex(ValueLayout.JAVA_LONG, index, (long) value);
            case FLOAT -> values.setAtIndex(ValueLayout.JAVA_FLOAT, index, (float) value);
            case DOUBLE, REAL -> values.setAtIndex(ValueLayout.JAVA_DOUBLE, index, value);
        }
    }

    /** As a launch takes a scalar of four bytes or more. */
    Object boxed(double value) {
        return switch (this) {
            case FLOAT -> (Object) (float) value;
            case DOUBLE -> (Object) value;
            case LONG, ULONG -> (Object) (long) value;
            default -> (Object) (int) (long) value;
        };
    }

    String text(double value) {
        return whole()
                ? Long.toString((long) value)
                : this == FLOAT ? Float.toString((float) value) : Double.toString(value);
    }
}
