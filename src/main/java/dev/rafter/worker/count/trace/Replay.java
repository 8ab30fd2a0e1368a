package dev.rafter.worker.count.trace;

import dev.rafter.worker.count.cache.CacheCopy;
import dev.rafter.worker.count.cache.Hierarchy;
import dev.rafter.worker.count.cache.Ledger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns traces into addresses, and feeds each member's to its own core in the cache model. */
public final class Replay {
    /** The accesses that a member makes before the next one's follow: few beside the lines of a shared L1. */
    private static final int SLICE = 128;

    /** While skimming, each site still has one in so many of its accesses modelled. */
    private static final int SKIM_RATIO = 32;

    private final Hierarchy caches;
    private final Ledger ledger;
    private final Layout layout = new Layout();
    private final Map<Integer, Pattern> patterns = new HashMap<>();
    private final @Nullable Cursor[][] cursors;
    private final List<Cursor> allCursors = new ArrayList<>();
    private long accesses;
    private boolean skimming;

    public Replay(Hierarchy caches, int threads) {
        this.caches = caches;
        ledger = caches.ledger();
        cursors = new Cursor[threads][Ledger.MOST_SITES];
    }

    /** While skimming, most rounds are only counted, which is several times faster than modelling them. */
    public void skim(boolean on) {
        skimming = on;
    }

    /** The accesses that have been modelled. */
    public long accesses() {
        return accesses;
    }

    public Pattern pattern(int site) {
        return patterns.computeIfAbsent(site, _ -> new Pattern());
    }

    /** Brings the strides of all patterns up to date. */
    public void settle() {
        allCursors.forEach(Cursor::settle);
    }

    /** Replays and empties the traces, which are in the order of the members. */
    void interleave(List<Trace> traces) {
        if (!skimming || !skimmed(traces)) {
            int longest = 0;
            for (Trace trace : traces) {
                longest = Math.max(longest, trace.length);
                accesses += trace.length;
            }
            for (int from = 0; from < longest; from += SLICE) {
                for (int member = 0; member < traces.size(); member++) {
                    Trace trace = traces.get(member);
                    replay(member, trace, from, Math.min(from + SLICE, trace.length));
                }
            }
        }
        for (Trace trace : traces) {
            trace.length = 0;
        }
    }

    private void replay(int member, Trace trace, int from, int to) {
        CacheCopy cache = caches.nearestTo(member);
        @Nullable Cursor[] own = cursors[member];
        for (int i = from; i < to; i++) {
            Object data = trace.data[i];
            long word = trace.words[i];
            int site = Trace.site((int) word);
            int bytes = Trace.bytes((int) word);
            long offset = word >>> Trace.OFFSET_SHIFT;
            Cursor cursor = own[site];
            if (cursor == null) {
                cursor = new Cursor(pattern(site));
                own[site] = cursor;
                allCursors.add(cursor);
            }
            if (data != cursor.data && data != null) {
                cursor.moveTo(data, layout);
            }
            // A probe comes before its access, which may then throw instead.
            if (data != null && offset + bytes <= cursor.bytes) {
                long address = cursor.base + offset;
                cursor.step(address, bytes);
                ledger.add(site, Ledger.ACCESSES, 1);
                ledger.add(site, Ledger.BYTES, bytes);
                cache.access(address, bytes, site, Trace.isStore((int) word));
            }
        }
    }

    /** Books a round as skimmed, unless one of its sites is due to be modelled. */
    private boolean skimmed(List<Trace> traces) {
        boolean due = false;
        for (Trace trace : traces) {
            due |= bookSkimmed(trace, 1);
        }
        if (due) {
            traces.forEach(trace -> bookSkimmed(trace, -1));
        }
        return !due;
    }

    private boolean bookSkimmed(Trace trace, int amount) {
        boolean due = false;
        for (int i = 0; i < trace.length; i++) {
            int site = Trace.site((int) trace.words[i]);
            ledger.add(site, Ledger.SKIMMED, amount);
            due |= ledger.get(site, Ledger.SKIMMED) > SKIM_RATIO * ledger.get(site, Ledger.ACCESSES);
        }
        return due;
    }
}
