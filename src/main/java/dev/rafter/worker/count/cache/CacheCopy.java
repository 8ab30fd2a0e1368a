package dev.rafter.worker.count.cache;

import static dev.rafter.worker.count.cache.LruSets.ABSENT;
import static dev.rafter.worker.count.cache.Slot.CLEAN;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One copy of a cache: LRU, write-allocate and write-back, neither inclusive nor exclusive. A write-back marks the next
 * level's line dirty without refreshing it, and passes further out if that level no longer has the line.
 */
public final class CacheCopy {
    private final Geometry geometry;
    private final boolean nearest;
    private final int lineShift;
    private final int grainShift;
    private final int setMask;
    private final int warmAccount;
    private final int conflictColumn;
    private final int core;
    private final @Nullable CacheCopy outer;
    private final @Nullable Coherence coherence;
    private final Hierarchy hierarchy;
    private final long[] ledger;
    private final LruSets sets;
    private final Shadow shadow;

    /** Null where a line is new here just when it is new to the one nearer cache that this one serves. */
    private final @Nullable LineSet everHeld;

    /** The newest slot of each set of the nearest cache, where most accesses end. */
    private final Slot[] newest;

    long misses;

    /** @param coherence for the nearest cache of one core among several */
    CacheCopy(Hierarchy hierarchy, int depth, int core, @Nullable CacheCopy outer, @Nullable Coherence coherence) {
        this.hierarchy = hierarchy;
        this.core = core;
        this.outer = outer;
        this.coherence = coherence;
        geometry = hierarchy.levels().get(depth);
        nearest = depth == 0;
        Geometry inner = hierarchy.levels().get(Math.max(0, depth - 1));
        boolean alike = inner.lineShift() == geometry.lineShift() && inner.copies() == geometry.copies();
        everHeld = !nearest && alike ? null : new LineSet();
        lineShift = geometry.lineShift();
        grainShift = hierarchy.grainShift();
        setMask = Integer.bitCount(geometry.sets()) == 1 && geometry.thinning() == 1 ? geometry.sets() - 1 : -1;
        warmAccount = Ledger.account(depth, false);
        conflictColumn = Ledger.conflicts(depth);
        ledger = hierarchy.ledger().counts;
        sets = new LruSets(geometry.modelledSets(), geometry.ways());
        shadow = new Shadow(geometry);
        newest = new Slot[nearest ? geometry.sets() : 0];
        Arrays.fill(newest, Slot.NONE);
    }

    /** A load or store by a core whose nearest cache this is. */
    public void access(long address, int bytes, int site, boolean store) {
        long last = address + bytes - 1;
        if ((address ^ last) >>> lineShift == 0) {
            accessLine(address, last, site, store);
        } else {
            accessLines(address, last, site, store);
        }
    }

    private void accessLines(long first, long last, int site, boolean store) {
        for (long from = first; from <= last; ) {
            long endOfLine = from | ((1L << lineShift) - 1);
            accessLine(from, Math.min(endOfLine, last), site, store);
            from = endOfLine + 1;
        }
    }

    private void accessLine(long first, long last, int site, boolean store) {
        long line = first >>> lineShift;
        int set = setOf(line);
        Slot slot = newest[set];
        // Shifts count modulo 64, and 64 grains make the longest line, so one mask serves every level.
        long grains = (2L << (last >>> grainShift)) - (1L << (first >>> grainShift));
        if (slot.line != line || slot.epoch != shadow.epoch) {
            slot = lookUp(set, line, site, grains, true);
            newest[set] = slot;
        }
        slot.touched |= grains;
        if (coherence != null) {
            coherence.access(core, line, site, store ? grains : 0, slot.writer == CLEAN);
        }
        if (store && slot.writer <= CLEAN) {
            dirty(slot, site);
        }
    }

    private int setOf(long line) {
        return setMask >= 0 ? (int) line & setMask : geometry.setOf(line);
    }

    private Slot lookUp(int set, long line, int site, long grains, boolean mayBeCold) {
        int way = sets.find(set, line);
        if (way == ABSENT) {
            return fetch(set, line, site, grains, mayBeCold);
        }
        sets.makeNewest(set, way);
        Slot slot = sets.slot(set, way);
        if (slot.epoch != shadow.epoch) {
            if (shadow.follows(line) && !shadow.use(line)) {
                bookConflict(site, -1);
                slot.writer = -Math.abs(slot.writer);
            }
            slot.epoch = shadow.epoch;
        }
        return slot;
    }

    /** A line that a nearer cache has held before has been here too, so only its cold misses may be cold here. */
    private Slot fetch(int set, long line, int site, long grains, boolean mayBeCold) {
        if (coherence != null) {
            coherence.fetching(core, line);
        }
        boolean cold = mayBeCold && (everHeld == null || everHeld.add(line));
        if (cold && nearest) {
            hierarchy.noteLine(line, site);
        }
        Slot further = outer == null ? Slot.NONE : outer.supply(line << lineShift, site, grains, cold);
        Slot slot = sets.slot(set, sets.claimOldest(set, line));
        evict(slot);
        shadow.shifts.noteMiss();
        if (shadow.follows(line) && shadow.use(line)) {
            bookConflict(site, 1);
        }
        int account = account(site, cold ? Ledger.COLD : 0);
        ledger[account + Ledger.FETCHED]++;
        misses++;
        slot.line = line;
        slot.touched = grains;
        slot.fetcher = account;
        slot.epoch = shadow.epoch;
        slot.outer = further;
        return slot;
    }

    private Slot supply(long address, int site, long grains, boolean mayBeCold) {
        long line = address >>> lineShift;
        int set = setOf(line);
        return set == Geometry.NOT_MODELLED ? Slot.NONE : lookUp(set, line, site, grains, mayBeCold);
    }

    private void dirty(Slot slot, int site) {
        boolean clean = slot.writer == CLEAN;
        compareWrite(slot.line, site, clean);
        if (clean) {
            slot.writer = account(site, slot.fetcher & Ledger.COLD);
            ledger[slot.writer + Ledger.DIRTIED]++;
        } else {
            slot.writer = -slot.writer;
        }
    }

    private void compareWrite(long line, int site, boolean costsWriteBack) {
        if (shadow.follows(line) && shadow.write(line) != costsWriteBack) {
            bookConflict(site, costsWriteBack ? 1 : -1);
        }
    }

    /** Gives a line up to another core, here and in each cache further out that the other does not use too. */
    void surrender(long address, CacheCopy taker, boolean keepCopy) {
        long line = address >>> lineShift;
        int set = setOf(line);
        if (equals(taker) || set == Geometry.NOT_MODELLED) {
            return;
        }
        int way = sets.find(set, line);
        if (way != ABSENT && keepCopy) {
            writeBack(sets.slot(set, way));
        } else if (way != ABSENT) {
            evict(sets.slot(set, way));
            sets.vacate(set, way);
        }
        if (shadow.follows(line)) {
            shadow.surrender(line, keepCopy);
        }
        if (outer != null && taker.outer != null) {
            outer.surrender(address, taker.outer, keepCopy);
        }
    }

    private void evict(Slot slot) {
        if (slot.line != ABSENT) {
            bookLeaving(slot.fetcher, slot.touched);
            if (nearest) {
                passOnTouches(slot);
            }
            writeBack(slot);
        }
    }

    /** Only the nearest cache sees accesses. It tells all the others, which may drop the line in any order. */
    private void passOnTouches(Slot slot) {
        long address = slot.line << lineShift;
        Slot further = slot.outer;
        for (CacheCopy level = outer; level != null; level = level.outer) {
            if (further.line != address >>> level.lineShift || (slot.touched & ~further.touched) == 0) {
                return;
            }
            further.touched |= slot.touched;
            further = further.outer;
        }
    }

    private void writeBack(Slot slot) {
        if (slot.writer != CLEAN) {
            int account = Math.abs(slot.writer);
            slot.writer = CLEAN;
            bookLeaving(account, slot.touched);
            if (outer != null) {
                outer.takeWriteBack(slot.outer, slot.line << lineShift, account, slot.touched);
            }
        }
    }

    private void takeWriteBack(Slot likely, long address, int innerAccount, long grains) {
        int site = innerAccount / Ledger.COLUMNS;
        long line = address >>> lineShift;
        Slot slot = likely;
        if (slot.line != line) {
            int set = setOf(line);
            if (set == Geometry.NOT_MODELLED) {
                return;
            }
            int way = sets.find(set, line);
            if (way == ABSENT) {
                passOnWriteBack(line, site, account(site, innerAccount & Ledger.COLD), address, grains);
                return;
            }
            slot = sets.slot(set, way);
        }
        if (slot.writer <= CLEAN) {
            dirty(slot, site);
        }
    }

    private void passOnWriteBack(long line, int site, int account, long address, long grains) {
        ledger[account + Ledger.DIRTIED]++;
        compareWrite(line, site, true);
        bookLeaving(account, grains);
        if (outer != null) {
            outer.takeWriteBack(Slot.NONE, address, account, grains);
        }
    }

    private int account(int site, int coldOffset) {
        return site * Ledger.COLUMNS + warmAccount + coldOffset;
    }

    private void bookConflict(int site, int sign) {
        ledger[site * Ledger.COLUMNS + conflictColumn] += sign * shadow.weight();
    }

    private void bookLeaving(int account, long grains) {
        ledger[account + Ledger.LEFT]++;
        ledger[account + Ledger.TOUCHED] += Long.bitCount(grains);
    }

    void bookResidents() {
        sets.slots().forEach(this::evict);
    }
}
