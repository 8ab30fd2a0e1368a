package dev.rafter.worker.count.cache;

import java.util.ArrayList;
import java.util.List;

/** Keeps the private caches of several cores in step: a line has one writer, or any number of readers. */
final class Coherence {
    private static final int PAGE_SHIFT = 12;
    private static final int PAGES = 1 << 16;

    private final Sharing sharing;
    private final int lineShift;
    private final List<CacheCopy> cores = new ArrayList<>();

    // The cores that have ever fetched from, or written to, each page: only they are asked. Pages and cores beyond the
    // table's reach double up, which costs only time.
    private final long[] readers = new long[PAGES];
    private final long[] writers = new long[PAGES];

    Coherence(Geometry nearest, Ledger ledger) {
        sharing = new Sharing(nearest.copies(), ledger);
        lineShift = nearest.lineShift();
    }

    /** The nearest cache of each core joins, in the order of the cores. */
    void join(CacheCopy nearest) {
        cores.add(nearest);
    }

    /** A core is about to fetch a line, so whoever has changed it must write it back. */
    void fetching(int core, long line) {
        long address = line << lineShift;
        int page = pageOf(address);
        readers[page] |= 1L << core;
        if (writers[page] != 0) {
            ask(writers[page], core, address, true);
        }
    }

    /**
     * A core uses a line that it holds. Before it changes a clean one, all others must drop theirs.
     *
     * @param written the grains that it stores to; none for a load
     */
    void access(int core, long line, int site, long written, boolean clean) {
        sharing.tick(core);
        if (written == 0) {
            return;
        }
        sharing.begin(core, line);
        if (clean) {
            long address = line << lineShift;
            int page = pageOf(address);
            writers[page] |= 1L << core;
            ask(readers[page], core, address, false);
        }
        sharing.book(core, site, written);
    }

    private void ask(long holders, int core, long address, boolean keepCopy) {
        for (long rest = holders; rest != 0; rest &= rest - 1) {
            for (int other = Long.numberOfTrailingZeros(rest); other < cores.size(); other += Long.SIZE) {
                if (other != core) {
                    cores.get(other).surrender(address, cores.get(core), keepCopy);
                    if (!keepCopy) {
                        sharing.takeOver(core, other);
                    }
                }
            }
        }
    }

    private static int pageOf(long address) {
        return (int) (address >>> PAGE_SHIFT) & (PAGES - 1);
    }
}
