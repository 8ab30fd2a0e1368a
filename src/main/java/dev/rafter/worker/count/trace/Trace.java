package dev.rafter.worker.count.trace;

import dev.rafter.worker.count.cache.Ledger;
import org.jspecify.annotations.Nullable;

/** A buffer of one thread's accesses: the array or segment, and a word that packs offset, site, direction and width. */
public final class Trace {
    private static final int WIDTH_BITS = 9;
    private static final int STORE = 1 << WIDTH_BITS;
    private static final int SITE_SHIFT = WIDTH_BITS + 1;
    static final int OFFSET_SHIFT = SITE_SHIFT + Integer.numberOfTrailingZeros(Ledger.MOST_SITES);

    final @Nullable Object[] data;
    final long[] words;
    int length;

    Trace(int capacity) {
        data = new Object[capacity];
        words = new long[capacity];
    }

    /** The constant that instrumented code hands to a probe. */
    public static int code(int site, boolean store, int bytes) {
        return (site << SITE_SHIFT) | (store ? STORE : 0) | bytes;
    }

    static int bytes(int code) {
        return code & (STORE - 1);
    }

    static boolean isStore(int code) {
        return (code & STORE) != 0;
    }

    static int site(int code) {
        return (code >>> SITE_SHIFT) & (Ledger.MOST_SITES - 1);
    }
}
