package dev.rafter.worker.count.trace;

import java.util.Arrays;

/** The distinct bytes that have been accessed: a bit for each element, in pages that exist only where there are some. */
final class Footprint {
    private static final int PAGE_SHIFT = 15;
    private static final int PAGE_WORDS = (1 << PAGE_SHIFT) / Long.SIZE;

    /** For elements of 1, 2, 4 and 8 bytes. */
    private final long[][][] pages = new long[4][0][];

    /** Returns how many of the bytes are new. Elements have 2 to the power {@code grain} bytes. */
    long add(long address, long bytes, int grain) {
        long last = (address + bytes - 1) >>> grain;
        long added = 0;
        for (long bit = address >>> grain; bit <= last; bit = (bit | (Long.SIZE - 1)) + 1) {
            long mask = (-1L << bit) & (-1L >>> ~Math.min(last, bit | (Long.SIZE - 1)));
            long[] page = page(grain, (int) (bit >>> PAGE_SHIFT));
            int word = (int) (bit >>> 6) & (PAGE_WORDS - 1);
            long unset = mask & ~page[word];
            if (unset != 0) {
                page[word] |= unset;
                added += Long.bitCount(unset);
            }
        }
        return added << grain;
    }

    private long[] page(int grain, int number) {
        if (number >= pages[grain].length) {
            pages[grain] = Arrays.copyOf(pages[grain], number + number / 2 + 1);
        }
        if (pages[grain][number] == null) {
            pages[grain][number] = new long[PAGE_WORDS];
        }
        return pages[grain][number];
    }
}
