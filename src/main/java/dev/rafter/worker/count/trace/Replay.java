package dev.rafter.worker.count.trace;

import dev.rafter.worker.count.cache.CacheCopy;
import dev.rafter.worker.count.cache.Hierarchy;
import dev.rafter.worker.count.cache.Ledger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the threads' traces into addresses, and feeds each to its core in the cache model. */
public final class Replay {
    /** The accesses that a core makes before the next one's follow: few beside the lines of a shared L1. */
    private static final int SLICE = 128;

    /** A stretch of one trace, with addresses in place of offsets. */
    private static final class Batch {
        final long[] words;
        final int end;
        int next;

        Batch(long[] words, int from, int end) {
            this.words = words;
            this.end = end;
            next = from;
        }
    }

    final Footprint touched = new Footprint();
    final Footprint written = new Footprint();

    private final Hierarchy caches;
    private final Ledger ledger;
    private final Layout layout;
    private final List<Pattern> patterns;
    private final @Nullable Cursor[][] cursors;
    private final List<Cursor> allCursors = new ArrayList<>();
    private final List<ArrayDeque<Batch>> queues;
    private final long[] coreAccesses;
    private long entries;
    private long accesses;
    private long newest;

    public Replay(Hierarchy caches, Layout layout, int cores, int sites) {
        this.caches = caches;
        this.layout = layout;
        ledger = caches.ledger();
        patterns = Stream.generate(Pattern::new).limit(sites).toList();
        queues = Stream.generate(ArrayDeque<Batch>::new).limit(cores).toList();
        coreAccesses = new long[cores];
        // A birth names site 0, which may not exist.
        cursors = new Cursor[cores][sites + 1];
    }

    /** All that has been recorded, whether or not it reached the caches. */
    public long entries() {
        return entries;
    }

    /** The accesses that have been modelled. */
    public long accesses() {
        return accesses;
    }

    /** The cores that have made more than a tenth of an even share of them. */
    public int busyCores() {
        return (int) Arrays.stream(coreAccesses)
                .filter(own -> 10 * own * coreAccesses.length >= accesses)
                .count();
    }

    public Pattern pattern(int site) {
        return patterns.get(site);
    }

    public Layout layout() {
        return layout;
    }

    Ledger ledger() {
        return ledger;
    }

    /** Brings the patterns, and the ledger's accesses and bytes, up to date. */
    public void settle() {
        allCursors.forEach(Cursor::settle);
    }

    /** Threads on different cores take turns, and those on one core follow one another. */
    void interleave(List<Strand> strands) {
        for (Strand strand : strands) {
            queues.get(strand.core).add(resolve(strand));
        }
        int slice = strands.size() == 1 ? Integer.MAX_VALUE : SLICE;
        for (int left = strands.size(); left > 0; ) {
            for (int core = 0; core < queues.size(); core++) {
                Batch batch = queues.get(core).peek();
                if (batch != null) {
                    int to = batch.next + Math.min(slice, batch.end - batch.next);
                    feed(core, batch.words, batch.next, to);
                    batch.next = to;
                    if (to == batch.end) {
                        queues.get(core).remove();
                        left--;
                    }
                }
            }
        }
    }

    /**
     * Replaces the offsets in a trace by addresses. This is a pass of its own because two short loops run much faster
     * than one long one, in which each step waits for the one before.
     */
    @SuppressWarnings("ReferenceEquality") // Equal segments may differ in size.
    private Batch resolve(Strand strand) {
        int from = strand.taken;
        int end = strand.published();
        @Nullable Object[] arrays = strand.data;
        long[] words = strand.words;
        @Nullable Cursor[] own = cursors[strand.core];
        Nursery nursery = strand.nursery;
        long clock = nursery.clock - from;
        int kept = from;
        for (int i = from; i < end; i++) {
            Object data = arrays[i];
            int code = Trace.codeOf(words[i]);
            long offset = Trace.offset(words[i]);
            Cursor cursor = own[Trace.site(code)];
            if (cursor == null || data != cursor.data) {
                if (data instanceof Trace.Mark mark) {
                    long address = resolveMark(mark, offset, code, strand, clock + i);
                    if (address >= 0) {
                        words[kept++] = Trace.word(address, code);
                    }
                    continue;
                }
                cursor = cursor(own, code);
                cursor.moveTo(data, newest);
            }
            int bytes = Trace.bytes(code);
            // A probe comes before its access, which may then throw instead.
            if (offset + bytes > cursor.bytes || nursery.holds(cursor.born, clock + i)) {
                cursor.dropped++;
            } else {
                cursor.step(cursor.base + offset, bytes);
                words[kept++] = Trace.word(cursor.base + offset, code);
            }
        }
        strand.taken = end;
        nursery.clock += end - from;
        entries += end - from;
        accesses += kept - from;
        coreAccesses[strand.core] += kept - from;
        return new Batch(words, from, kept);
    }

    /** Returns the address of the access, or -1 if there is none to model. */
    private long resolveMark(Trace.Mark mark, long offset, int code, Strand strand, long now) {
        if (mark == Trace.Mark.FIELD || mark == Trace.Mark.PLAIN_LOAD) {
            Cursor cursor = cursor(cursors[strand.core], code);
            if (strand.nursery.holds(offset, now) || (mark == Trace.Mark.PLAIN_LOAD && cursor.rereads(offset))) {
                cursor.dropped++;
                return -1;
            }
            return cursor.stepToField(offset, Trace.bytes(code), newest);
        }
        if (mark == Trace.Mark.BURST) {
            pattern(Trace.site(code)).add(Tally.BURSTS, 1);
            pattern(Trace.site(code)).add(Tally.ANNOUNCED, offset);
        } else {
            newest = offset;
            strand.nursery.born(offset, code, now);
        }
        return -1;
    }

    private Cursor cursor(@Nullable Cursor[] own, int code) {
        Cursor cursor = own[Trace.site(code)];
        if (cursor == null) {
            cursor = new Cursor(Trace.site(code), Trace.isStore(code), this);
            own[Trace.site(code)] = cursor;
            allCursors.add(cursor);
        }
        return cursor;
    }

    private void feed(int core, long[] words, int from, int to) {
        CacheCopy cache = caches.nearestTo(core);
        for (int i = from; i < to; i++) {
            long word = words[i];
            int code = (int) word;
            cache.access(Trace.offset(word), Trace.bytes(code), Trace.site(code), Trace.isStore(code));
        }
    }
}
