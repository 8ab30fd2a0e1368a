package dev.rafter.worker.count.cache;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Books the stores that meet another core's stores in one line.
 *
 * <p>The model's cores take turns where real ones run at once, so changes of owner would count the turns. Instead the
 * stores of one <em>spell</em>, during which a core has the line to itself, are paired with those of the spell before,
 * if the two would have overlapped: either the core comes back to a line that by its own clock it has only just
 * written, or it follows hard on the other's heels. A line that is merely handed on meets neither test.
 */
final class Sharing {
    /** "Only just", in accesses by one core: about a microsecond, or a dozen transfers of a line. */
    private static final int WINDOW = 1 << 11;

    /** On another's heels, a core may be taking over for good. So only one pass over the line's bytes is paired. */
    private static final int MOST_ON_HEELS = 64;

    /** A store costs the other core a transfer and its own core another, so it can be paired with two. */
    private static final int PARTNERS = 2;

    /** A core's claim to some bytes lapses after one to two times so many stores, so that clearing them is no claim. */
    private static final int CLAIM_STORES = 128;

    private static final int TABLE_SHIFT = 10;

    /** What one core has lately done to one line. */
    private static final class Spell {
        long line = LruSets.ABSENT;
        long ownTime = -WINDOW;
        long time;
        long grains;
        long olderGrains;
        int claimStores;
        int site;
        long stores;
        long unpaired;

        // From the spell before.
        long credit;
        long rivalGrains;
        long rivalUnpaired;
        int rivalSite;
    }

    private final Ledger ledger;
    private final Spell[][] tables;
    private final long[] ownTimes;
    private long time;

    // The store in hand.
    private Spell spell = new Spell();
    private boolean contested;

    Sharing(int cores, Ledger ledger) {
        this.ledger = ledger;
        ownTimes = new long[cores];
        tables = new Spell[cores][1 << TABLE_SHIFT];
        for (Spell[] table : tables) {
            Arrays.setAll(table, _ -> new Spell());
        }
    }

    /** Every access passes a unit of time. */
    void tick(int core) {
        ownTimes[core]++;
        time++;
    }

    /** A store begins. It may then {@link #takeOver} the line from other cores, and ends with {@link #book}. */
    void begin(int core, long line) {
        Spell[] table = tables[core];
        int home = homeOf(line);
        Spell found = find(table, line);
        if (found == null) {
            found = table[table[home].ownTime <= table[home ^ 1].ownTime ? home : home ^ 1];
            found.line = line;
            found.ownTime = -WINDOW;
            found.grains = 0;
            found.olderGrains = 0;
            found.stores = 0;
            found.unpaired = 0;
            found.credit = 0;
            found.rivalUnpaired = 0;
        }
        spell = found;
        contested = false;
    }

    void takeOver(int core, int other) {
        Spell rival = find(tables[other], spell.line);
        if (rival == null) {
            return;
        }
        if (!contested) {
            contested = true;
            spell.rivalGrains = 0;
        }
        boolean comesBack = ownTimes[core] - spell.ownTime < WINDOW;
        boolean onHeels = time - rival.time < (long) WINDOW * tables.length;
        if (comesBack || onHeels) {
            spell.rivalGrains |= rival.grains | rival.olderGrains;
        }
        if (rival.stores > 0) {
            spell.credit = comesBack ? PARTNERS * rival.stores : onHeels ? Math.min(rival.stores, MOST_ON_HEELS) : 0;
            spell.rivalUnpaired = rival.unpaired;
            spell.rivalSite = rival.site;
            // What the rival could not pair of this core's last spell gets another chance.
            spell.unpaired = comesBack ? rival.rivalUnpaired : 0;
            rival.stores = 0;
        }
    }

    void book(int core, int site, long grains) {
        Spell own = spell;
        own.ownTime = ownTimes[core];
        own.time = time;
        own.site = site;
        own.stores++;
        if (++own.claimStores % CLAIM_STORES == 0) {
            own.olderGrains = own.grains;
            own.grains = 0;
        }
        own.grains |= grains;
        if (own.credit == 0) {
            own.unpaired++;
            return;
        }
        own.credit--;
        int column = (grains & own.rivalGrains) == 0 ? Ledger.FALSELY_SHARED : Ledger.TRULY_SHARED;
        ledger.add(site, column, 1);
        if (own.rivalUnpaired > 0) {
            own.rivalUnpaired--;
            ledger.add(own.rivalSite, column, 1);
        }
    }

    private static @Nullable Spell find(Spell[] table, long line) {
        int home = homeOf(line);
        return table[home].line == line ? table[home] : table[home ^ 1].line == line ? table[home ^ 1] : null;
    }

    private static int homeOf(long line) {
        return (int) ((line * Geometry.GOLDEN) >>> (Long.SIZE - TABLE_SHIFT));
    }
}
