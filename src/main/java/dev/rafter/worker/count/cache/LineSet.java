package dev.rafter.worker.count.cache;

import java.util.Arrays;

/** A bit for each line, in pages, since a core touches only its own part of the data. */
final class LineSet {
    private static final int PAGE_SHIFT = 15;
    private static final int PAGE_WORDS = (1 << PAGE_SHIFT) / Long.SIZE;

    private long[][] pages = new long[0][];

    /** Returns whether the line is new. */
    boolean add(long line) {
        int page = (int) (line >>> PAGE_SHIFT);
        if (page >= pages.length) {
            pages = Arrays.copyOf(pages, 2 * page + 1);
        }
        long[] words = pages[page];
        if (words == null) {
            words = new long[PAGE_WORDS];
            pages[page] = words;
        }
        int word = (int) (line >>> 6) & (PAGE_WORDS - 1);
        if ((words[word] & (1L << line)) != 0) {
            return false;
        }
        words[word] |= 1L << line;
        return true;
    }
}
