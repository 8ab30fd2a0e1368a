package dev.rafter.worker.count.trace;

import dev.rafter.worker.count.cache.Ledger;

/** The form of a recorded access: its array or segment, and a word that packs offset, site, direction and width. */
public final class Trace {
    private static final int WIDTH_BITS = 9;
    private static final int STORE = 1 << WIDTH_BITS;
    private static final int SITE_SHIFT = WIDTH_BITS + 1;
    private static final int OFFSET_SHIFT = SITE_SHIFT + Integer.numberOfTrailingZeros(Ledger.MOST_SITES);

    /** What an entry holds in place of an array. */
    public enum Mark {
        /** The offset is an address. */
        FIELD,
        /** The same, for a load that the JIT may keep in a register. */
        PLAIN_LOAD,
        /** One call makes as many accesses as the offset says. */
        BURST,
        /** Something was allocated that ends at the offset, and is small enough to be a temporary. */
        SMALL_BIRTH,
        LARGE_BIRTH
    }

    private Trace() {}

    /** The constant that instrumented code hands to a probe. */
    public static int code(int site, boolean store, int bytes) {
        return (site << SITE_SHIFT) | (store ? STORE : 0) | bytes;
    }

    public static int bytes(int code) {
        return code & (STORE - 1);
    }

    public static int site(int code) {
        return (code >>> SITE_SHIFT) & (Ledger.MOST_SITES - 1);
    }

    static boolean isStore(int code) {
        return (code & STORE) != 0;
    }

    static long word(long offset, int code) {
        return (offset << OFFSET_SHIFT) | code;
    }

    static long offset(long word) {
        return word >>> OFFSET_SHIFT;
    }

    static int codeOf(long word) {
        return (int) word & ((1 << OFFSET_SHIFT) - 1);
    }
}
