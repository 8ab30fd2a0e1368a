package dev.rafter.worker.count.cache;

import static dev.rafter.worker.count.cache.LruSets.ABSENT;

import org.jspecify.annotations.Nullable;

/**
 * One copy of a cache: LRU, write-allocate and write-back, neither inclusive nor exclusive. A write-back marks the next
 * level's line dirty without refreshing it, and passes further out if that level no longer has the line.
 */
public final class CacheCopy {
    private static final int CLEAN = 0;

    private final Geometry geometry;
    private final int lineShift;
    private final int grainShift;
    private final int setMask;
    private final int warmAccount;
    private final @Nullable CacheCopy outer;
    private final Hierarchy hierarchy;
    private final long[] ledger;
    private final int core;
    private final int conflictColumn;
    private final @Nullable Coherence coherence;
    private final Shadow shadow;
    private final LruSets sets;
    private final LineSet everHeld = new LineSet();

    // For each slot: the grains touched, the accounts that fetched and dirtied its line, its slot further out, and
    // the shadow's epoch at its last use. The writer is negated while the line is dirty here but clean in the shadow.
    private final long[] touched;
    private final int[] fetcher;
    private final int[] writer;
    private final int[] outerSlot;
    private final int[] epochs;

    /** @param coherence for the nearest cache of one core among several */
    CacheCopy(Hierarchy hierarchy, int depth, int core, @Nullable CacheCopy outer, @Nullable Coherence coherence) {
        this.core = core;
        this.coherence = coherence;
        this.hierarchy = hierarchy;
        this.outer = outer;
        geometry = hierarchy.levels().get(depth);
        lineShift = geometry.lineShift();
        grainShift = hierarchy.grainShift();
        setMask = Integer.bitCount(geometry.sets()) == 1 ? geometry.sets() - 1 : -1;
        warmAccount = Ledger.account(depth, false);
        ledger = hierarchy.ledger().counts;
        sets = new LruSets(geometry.modelledSets(), geometry.ways());
        touched = new long[sets.slots()];
        fetcher = new int[sets.slots()];
        writer = new int[sets.slots()];
        outerSlot = new int[sets.slots()];
        epochs = new int[sets.slots()];
        shadow = new Shadow(geometry);
        conflictColumn = Ledger.conflicts(depth);
    }

    /** A load or store by a core whose nearest cache this is. */
    public void access(long address, int bytes, int site, boolean store) {
        long last = address + bytes - 1;
        long from = address;
        while ((from ^ last) >>> lineShift != 0) {
            long endOfLine = from | ((1L << lineShift) - 1);
            accessLine(from, endOfLine, site, store);
            from = endOfLine + 1;
        }
        accessLine(from, last, site, store);
    }

    private void accessLine(long first, long last, int site, boolean store) {
        long line = first >>> lineShift;
        // Shifts count modulo 64, and 64 grains make the longest line, so one mask serves every level.
        long grains = (2L << (last >>> grainShift)) - (1L << (first >>> grainShift));
        int set = setMask >= 0 ? (int) line & setMask : geometry.setOf(line);
        int slot = sets.newestIn(set);
        if (sets.lineIn(slot) != line) {
            slot = lookUp(set, line, site, grains, true);
        } else if (epochs[slot] != shadow.epoch) {
            compareHit(slot, line, site);
        }
        if ((grains & ~touched[slot]) != 0) {
            touched[slot] |= grains;
        }
        if (coherence != null) {
            coherence.sharing.tick(core);
            if (store) {
                coherence.sharing.begin(core, line);
                if (writer[slot] == CLEAN) {
                    coherence.writing(core, first);
                }
                coherence.sharing.book(core, site, grains);
            }
        }
        if (store && writer[slot] <= CLEAN) {
            dirty(slot, site);
        }
    }

    /** A line that a nearer cache has held before has been here too, so only its cold misses may be cold here. */
    private int lookUp(int set, long line, int site, long grains, boolean mayBeCold) {
        int slot = sets.find(set, line);
        if (slot != ABSENT) {
            sets.makeNewest(set, slot);
            if (epochs[slot] != shadow.epoch) {
                compareHit(slot, line, site);
            }
            return slot;
        }
        if (coherence != null) {
            coherence.fetching(core, line << lineShift);
        }
        boolean cold = mayBeCold && everHeld.add(line);
        if (cold && !geometry.paged()) {
            hierarchy.noteLine(line, site);
        }
        int further = outer == null ? ABSENT : outer.supply(line << lineShift, site, grains, cold);
        slot = sets.oldestIn(set);
        evict(slot);
        sets.replaceOldest(set, slot, line);
        int account = account(site, cold ? Ledger.COLD : 0);
        ledger[account + Ledger.FETCHED]++;
        hierarchy.misses++;
        fetcher[slot] = account;
        touched[slot] = grains;
        outerSlot[slot] = further;
        if (shadow.follows(line) && shadow.use(line)) {
            bookConflict(site, 1);
        }
        epochs[slot] = shadow.epoch;
        return slot;
    }

    private void compareHit(int slot, long line, int site) {
        if (shadow.follows(line) && !shadow.use(line)) {
            bookConflict(site, -1);
            writer[slot] = -Math.abs(writer[slot]);
        }
        epochs[slot] = shadow.epoch;
    }

    /** A write that makes the line dirty here, or finds it so. */
    private void compareWrite(long line, int site, boolean costsHere) {
        if (shadow.follows(line) && shadow.write(line) != costsHere) {
            bookConflict(site, costsHere ? 1 : -1);
        }
    }

    private void bookConflict(int site, int sign) {
        ledger[site * Ledger.COLUMNS + conflictColumn] += (long) sign * shadow.weight;
    }

    private int supply(long address, int site, long grains, boolean mayBeCold) {
        long line = address >>> lineShift;
        int set = geometry.setOf(line);
        return set == Geometry.NOT_MODELLED ? ABSENT : lookUp(set, line, site, grains, mayBeCold);
    }

    private void dirty(int slot, int site) {
        boolean clean = writer[slot] == CLEAN;
        compareWrite(sets.lineIn(slot), site, clean);
        if (clean) {
            writer[slot] = account(site, fetcher[slot] & Ledger.COLD);
            ledger[writer[slot] + Ledger.DIRTIED]++;
        } else {
            writer[slot] = -writer[slot];
        }
    }

    /** Gives a line up to another core, here and in each cache further out that the other does not use too. */
    @SuppressWarnings("ReferenceEquality")
    void surrender(long address, CacheCopy taker, boolean keepCopy) {
        long line = address >>> lineShift;
        int set = geometry.setOf(line);
        if (this == taker || set == Geometry.NOT_MODELLED) {
            return;
        }
        int slot = sets.find(set, line);
        if (slot != ABSENT && keepCopy) {
            writeBack(slot);
        } else if (slot != ABSENT) {
            evict(slot);
            sets.vacate(set, slot);
        }
        if (shadow.follows(line)) {
            shadow.surrender(line, keepCopy);
        }
        if (outer != null && taker.outer != null) {
            outer.surrender(address, taker.outer, keepCopy);
        }
    }

    private void evict(int slot) {
        long line = sets.lineIn(slot);
        if (line == ABSENT) {
            return;
        }
        long grains = touched[slot];
        bookLeaving(fetcher[slot], grains);
        if (outer != null && !geometry.paged()) {
            outer.noteTouched(outerSlot[slot], line << lineShift, grains);
        }
        writeBack(slot);
    }

    private void writeBack(int slot) {
        int account = Math.abs(writer[slot]);
        if (account != CLEAN) {
            long grains = touched[slot];
            writer[slot] = CLEAN;
            bookLeaving(account, grains);
            if (outer != null) {
                outer.takeWriteBack(outerSlot[slot], sets.lineIn(slot) << lineShift, account, grains);
            }
        }
    }

    /** Only the nearest cache sees accesses. It tells all the others, which may drop the line in any order. */
    private void noteTouched(int slot, long address, long grains) {
        if (holds(slot, address) && (grains & ~touched[slot]) != 0) {
            touched[slot] |= grains;
            if (outer != null) {
                outer.noteTouched(outerSlot[slot], address, grains);
            }
        }
    }

    private void takeWriteBack(int likelySlot, long address, int innerAccount, long grains) {
        int site = innerAccount / Ledger.COLUMNS;
        int slot = likelySlot;
        if (!holds(slot, address)) {
            int set = geometry.setOf(address >>> lineShift);
            if (set == Geometry.NOT_MODELLED) {
                return;
            }
            slot = sets.find(set, address >>> lineShift);
        }
        if (slot == ABSENT) {
            int account = account(site, innerAccount & Ledger.COLD);
            ledger[account + Ledger.DIRTIED]++;
            compareWrite(address >>> lineShift, site, true);
            bookLeaving(account, grains);
            if (outer != null) {
                outer.takeWriteBack(ABSENT, address, account, grains);
            }
        } else if (writer[slot] <= CLEAN) {
            dirty(slot, site);
        }
    }

    private boolean holds(int slot, long address) {
        return slot != ABSENT && sets.lineIn(slot) == address >>> lineShift;
    }

    private int account(int site, int coldOffset) {
        return site * Ledger.COLUMNS + warmAccount + coldOffset;
    }

    private void bookLeaving(int account, long grains) {
        ledger[account + Ledger.LEFT]++;
        ledger[account + Ledger.TOUCHED] += Long.bitCount(grains);
    }

    void bookResidents() {
        for (int slot = 0; slot < sets.slots(); slot++) {
            evict(slot);
        }
    }
}
