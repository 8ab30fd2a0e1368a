package dev.rafter.worker.count.cache;

import java.util.Arrays;
import java.util.List;

/**
 * The order of use, and a fingerprint of the line, for each way of each set. Both are bytes, eight to a word, so that a
 * set is searched and reordered with a few operations on whole words and with no branch that is hard to predict.
 */
final class LruSets {
    static final int ABSENT = -1;

    private static final long ONES = 0x0101010101010101L;
    private static final long TOPS = ONES << 7;

    /** The age of a way that does not exist, which never grows and is never the oldest. */
    private static final long NEVER = 0x7F;

    private final int ways;
    private final int wordsPerSet;

    /** For each eight ways: their ages, from zero for the newest, and then their fingerprints. */
    private final long[] words;

    private final Slot[] slots;

    LruSets(int sets, int ways) {
        this.ways = ways;
        wordsPerSet = 2 * Math.ceilDiv(ways, Long.BYTES);
        words = new long[sets * wordsPerSet];
        slots = new Slot[sets * ways];
        for (int way = 0; way < wordsPerSet * Long.BYTES / 2; way++) {
            words[way / Long.BYTES * 2] |= (way < ways ? way : NEVER) << (way * Byte.SIZE);
        }
        for (int word = wordsPerSet; word < words.length; word++) {
            words[word] = words[word - wordsPerSet];
        }
        for (int slot = 0; slot < slots.length; slot++) {
            slots[slot] = new Slot();
        }
    }

    List<Slot> slots() {
        return Arrays.asList(slots);
    }

    Slot slot(int set, int way) {
        return slots[set * ways + way];
    }

    /** Returns the way that holds the line, or {@link #ABSENT}. */
    int find(int set, long line) {
        long wanted = fingerprint(line) * ONES;
        int word = set * wordsPerSet + 1;
        int first = 0;
        do {
            for (long likely = zeroBytes(words[word] ^ wanted); likely != 0; likely &= likely - 1) {
                int way = first + (Long.numberOfTrailingZeros(likely) >>> 3);
                if (slot(set, way).line == line) {
                    return way;
                }
            }
            word += 2;
            first += Long.BYTES;
        } while (first < ways);
        return ABSENT;
    }

    void makeNewest(int set, int way) {
        int first = set * wordsPerSet;
        int own = first + (way >>> 3 << 1);
        long age = (words[own] >>> (way << 3)) & 0xFF;
        growOlder(first, age);
        words[own] &= ~(0xFFL << (way << 3));
    }

    /** Makes the oldest way the newest, and returns it. The caller puts the line in its slot. */
    int claimOldest(int set, long line) {
        int first = set * wordsPerSet;
        long oldest = (ways - 1) * ONES;
        int own = first;
        long found = zeroBytes(words[own] ^ oldest);
        while (found == 0) {
            own += 2;
            found = zeroBytes(words[own] ^ oldest);
        }
        int shift = Long.numberOfTrailingZeros(found) - 7;
        long others = ~(0xFFL << shift);
        growOlder(first, ways - 1);
        words[own] &= others;
        words[own + 1] = (words[own + 1] & others) | (fingerprint(line) << shift);
        return ((own - first) << 2) + (shift >>> 3);
    }

    /** Empties a way, which is then the next to be filled. */
    void vacate(int set, int way) {
        slot(set, way).line = ABSENT;
        int first = set * wordsPerSet;
        int own = first + (way >>> 3 << 1);
        long age = (words[own] >>> (way << 3)) & 0xFF;
        for (int word = first; word < first + wordsPerSet; word += 2) {
            words[word] -= younger(words[word], ways) - younger(words[word], age + 1);
        }
        words[own] += (ways - 1 - age) << (way << 3);
    }

    private void growOlder(int first, long belowAge) {
        words[first] += younger(words[first], belowAge);
        for (int word = first + 2; word != first + wordsPerSet; word += 2) {
            words[word] += younger(words[word], belowAge);
        }
    }

    /** A one in each byte that is less than the age. */
    private static long younger(long ages, long age) {
        return (~((ages | TOPS) - age * ONES) & TOPS) >>> 7;
    }

    /** The top bit of each byte that is zero. */
    private static long zeroBytes(long word) {
        return ~(((word & ~TOPS) + ~TOPS) | word) & TOPS;
    }

    /** Never zero, which is what a way that does not exist has. */
    private static long fingerprint(long line) {
        return (line * Geometry.GOLDEN) >>> 56 | 0x80;
    }
}
