package dev.rafter.worker.count.cache;

import java.util.Arrays;

/** Which line is in which slot of a set-associative cache. A set's slots form a ring, from newest to oldest. */
final class LruSets {
    static final int ABSENT = -1;

    private final int ways;
    private final long[] lines;
    private final int[] newest;
    private final int[] older;
    private final int[] newer;

    LruSets(int sets, int ways) {
        this.ways = ways;
        lines = new long[sets * ways];
        newest = new int[sets];
        older = new int[lines.length];
        newer = new int[lines.length];
        Arrays.fill(lines, ABSENT);
        for (int set = 0; set < sets; set++) {
            int first = set * ways;
            newest[set] = first;
            for (int way = 0; way < ways; way++) {
                older[first + way] = first + (way == 0 ? ways : way) - 1;
                newer[first + way] = way == ways - 1 ? first : first + way + 1;
            }
        }
    }

    int slots() {
        return lines.length;
    }

    long lineIn(int slot) {
        return lines[slot];
    }

    int newestIn(int set) {
        return newest[set];
    }

    int oldestIn(int set) {
        return newer[newest[set]];
    }

    int find(int set, long line) {
        int slot = set * ways;
        int end = slot + ways;
        do {
            if (lines[slot] == line) {
                return slot;
            }
        } while (++slot != end);
        return ABSENT;
    }

    void makeNewest(int set, int slot) {
        int head = newest[set];
        int oldest = newer[head];
        // The oldest slot is next to the newest in the ring already, so turning the ring is enough for it.
        if (slot != head && slot != oldest) {
            newer[older[slot]] = newer[slot];
            older[newer[slot]] = older[slot];
            older[slot] = head;
            newer[slot] = oldest;
            newer[head] = slot;
            older[oldest] = slot;
        }
        newest[set] = slot;
    }

    /** Empties a slot, which is then the next to be filled. */
    void vacate(int set, int slot) {
        lines[slot] = ABSENT;
        makeNewest(set, slot);
        newest[set] = older[slot];
    }

    void replaceOldest(int set, int slot, long line) {
        lines[slot] = line;
        newest[set] = slot;
    }
}
