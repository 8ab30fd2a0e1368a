package dev.rafter.worker.count.trace;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Where an array's elements or a segment's bytes lie in the model's address space. It does not keep them alive. */
final class Region extends WeakReference<Object> {
    final long address;
    final long bytes;
    final Pool pool;

    /** The next row of the same matrix, which a walk down a column asks for next. */
    @Nullable
    Region nextRow;

    Region(Object data, long address, long bytes, Pool pool) {
        super(data);
        this.address = address;
        this.bytes = bytes;
        this.pool = pool;
    }
}
