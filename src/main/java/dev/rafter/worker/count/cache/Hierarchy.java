package dev.rafter.worker.count.cache;

import dev.rafter.model.Cache;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The caches that a team reaches, as a tree: its members are dealt round the copies of each level. */
public final class Hierarchy {
    private final List<Geometry> levels = new ArrayList<>();
    private final List<List<CacheCopy>> copies = new ArrayList<>();
    private final Ledger ledger = new Ledger();
    private final LineSet everTouched = new LineSet();

    public Hierarchy(List<Cache> caches, int threads) {
        if (caches.isEmpty() || caches.stream().map(Cache::level).distinct().count() < caches.size()) {
            throw new IllegalArgumentException("Expected one cache for each level: " + caches);
        }
        int lineShift = 0;
        int reached = threads;
        for (Cache cache :
                caches.stream().sorted(Comparator.comparing(Cache::level)).toList()) {
            reached = Math.clamp(cache.copies(), 1, reached);
            levels.add(Geometry.of(cache, lineShift, reached, levels.isEmpty(), levels.size() == caches.size() - 1));
            lineShift = levels.getLast().lineShift();
        }
        int cores = levels.getFirst().copies();
        Coherence coherence = cores > 1 ? new Coherence(levels.getFirst(), ledger) : null;
        for (int depth = levels.size() - 1; depth >= 0; depth--) {
            var level = new ArrayList<CacheCopy>();
            for (int copy = 0; copy < levels.get(depth).copies(); copy++) {
                level.add(new CacheCopy(
                        this, depth, copy, copies.isEmpty() ? null : nearestTo(copy), depth == 0 ? coherence : null));
            }
            copies.addFirst(level);
        }
        if (coherence != null) {
            copies.getFirst().forEach(coherence::join);
        }
    }

    public CacheCopy nearestTo(int member) {
        return copies.getFirst().get(member % copies.getFirst().size());
    }

    /** From the core outwards. */
    public List<Geometry> levels() {
        return levels;
    }

    public Ledger ledger() {
        return ledger;
    }

    /** The misses so far, at all levels together. */
    public long misses() {
        long misses = 0;
        for (List<CacheCopy> level : copies) {
            for (CacheCopy copy : level) {
                misses += copy.misses;
            }
        }
        return misses;
    }

    /** Touches are noted in grains of 2 to this power bytes: a 64th of the longest line. */
    public int grainShift() {
        return Math.max(0, levels.getLast().lineShift() - 6);
    }

    /** Books all cached lines as leaving, which tells how much of them was used. The model is spent afterwards. */
    public void bookResidents() {
        copies.forEach(level -> level.forEach(CacheCopy::bookResidents));
    }

    void noteLine(long line, int site) {
        if (levels.getFirst().copies() == 1 || everTouched.add(line)) {
            ledger.add(site, Ledger.NEW_LINES, 1);
        }
    }
}
