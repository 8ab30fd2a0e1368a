package dev.rafter.worker.count.trace;

import dev.rafter.worker.count.census.Sizes;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Where an array's elements or a segment's bytes lie in the model's address space. It does not keep them alive. */
final class Region extends WeakReference<Object> {
    final long address;
    final long bytes;
    final int elementBytes;

    /** The region that this one is a slice of, or itself. */
    final Region whole;

    /** Null until it has been used. */
    @Nullable
    Pool pool;

    /** The next row of the same matrix, which a walk down a column asks for next. */
    @Nullable
    Region nextRow;

    /** Whether it is a matrix with rows that its pool does not have yet. */
    boolean lacksRows;

    Region(Object data, long address, long bytes, int elementBytes, @Nullable Region whole) {
        super(data);
        this.address = address;
        this.bytes = bytes;
        this.elementBytes = elementBytes;
        this.whole = whole == null ? this : whole;
    }

    /** With its header and padding. */
    long size() {
        return Sizes.aligned(Sizes.ARRAY_HEADER_BYTES + bytes);
    }
}
