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

    /** Brings the patterns, and the ledger's accesses and bytes, up to date. */
    public void settle() {
        allCursors.forEach(Cursor::settle);
    }

    /** Replays and empties the traces, which are in the order of the members. */
    void interleave(List<Trace> traces) {
        if (!skimming || !skimmed(traces)) {
            int longest = 0;
            for (int member = 0; member < traces.size(); member++) {
                Trace trace = traces.get(member);
                resolve(trace, cursors[member]);
                longest = Math.max(longest, trace.length);
                accesses += trace.length;
            }
            for (int from = 0; from < longest; from += SLICE) {
                for (int member = 0; member < traces.size(); member++) {
                    Trace trace = traces.get(member);
                    feed(caches.nearestTo(member), trace.words, from, Math.min(from + SLICE, trace.length));
                }
            }
        }
        for (Trace trace : traces) {
            trace.length = 0;
        }
    }

    /**
     * Replaces the offsets in a trace by addresses. This is a pass of its own because two short loops run much faster
     * than one long one, in which each step waits for the one before.
     */
    @SuppressWarnings("ReferenceEquality") // Equal segments may differ in size.
    private void resolve(Trace trace, @Nullable Cursor[] own) {
        @Nullable Object[] arrays = trace.data;
        long[] words = trace.words;
        int kept = 0;
        for (int i = 0, length = trace.length; i < length; i++) {
            Object data = arrays[i];
            long word = words[i];
            int site = Trace.site((int) word);
            Cursor cursor = own[site];
            if (cursor == null) {
                cursor = new Cursor(site, pattern(site), ledger);
                own[site] = cursor;
                allCursors.add(cursor);
            }
            if (data != cursor.data) {
                cursor.moveTo(data, layout);
            }
            int bytes = Trace.bytes((int) word);
            long offset = word >>> Trace.OFFSET_SHIFT;
            // A probe comes before its access, which may then throw instead.
            if (offset + bytes <= cursor.bytes) {
                cursor.step(cursor.base + offset, bytes);
                words[kept++] = word + (cursor.base << Trace.OFFSET_SHIFT);
            }
        }
        trace.length = kept;
    }

    private static void feed(CacheCopy cache, long[] words, int from, int to) {
        for (int i = from; i < to; i++) {
            long word = words[i];
            int code = (int) word;
            cache.access(word >>> Trace.OFFSET_SHIFT, Trace.bytes(code), Trace.site(code), Trace.isStore(code));
        }
    }

    /** Books a round as skimmed, unless one of its sites is due to be modelled. */
    private boolean skimmed(List<Trace> traces) {
        settle();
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
