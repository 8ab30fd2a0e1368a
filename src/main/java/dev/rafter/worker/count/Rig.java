package dev.rafter.worker.count;

import dev.rafter.api.Work;
import dev.rafter.model.Cache;
import dev.rafter.worker.count.cache.Hierarchy;
import dev.rafter.worker.count.cache.Ledger;
import dev.rafter.worker.count.code.Catalogue;
import dev.rafter.worker.count.trace.Recording;
import dev.rafter.worker.count.trace.Replay;
import java.util.List;

/** The parts that one count is made with, and the gauges on them. */
record Rig(Catalogue catalogue, Hierarchy caches, Replay replay, Recording recording) {
    /** An array smaller than this share of the declared output is scratch space, and storing in it is not progress. */
    private static final double LEAST_OUTPUT_SHARE = 0.25;

    static Rig of(List<Cache> caches, int threads) {
        var hierarchy = new Hierarchy(caches, threads);
        var replay = new Replay(hierarchy, threads);
        return new Rig(new Catalogue(), hierarchy, replay, new Recording(threads, replay));
    }

    int sites() {
        return catalogue.sites().size();
    }

    double effort() {
        long passes = 0;
        for (long count : recording.loopCounters(catalogue.loops().size())) {
            passes += count;
        }
        return Budget.effortOf(replay.accesses(), caches.misses(), passes, recording.turns());
    }

    /** The share of the declared operations that has been executed, or for pure copying, of the output stored. */
    double done(Work work) {
        if (work.fp64Operations() > 0) {
            return recording.operations() / work.fp64Operations();
        }
        replay.settle();
        double output = work.compulsoryBytes() - work.dataBytes();
        double stored = 0;
        for (int site = 0; site < sites(); site++) {
            if (catalogue.sites().get(site).store()
                    && replay.pattern(site).pool().bytes() >= LEAST_OUTPUT_SHARE * output) {
                stored += caches.ledger().get(site, Ledger.BYTES);
            }
        }
        return work.elementsCopied() > 0 && output > 0 ? stored / output : 0;
    }

    Reading read(Work work) {
        replay.settle();
        long[] loops = recording.loopCounters(catalogue.loops().size());
        return new Reading(
                effort(),
                done(work),
                caches.ledger().copy(sites()),
                counter -> counter < loops.length ? loops[counter] : 0);
    }
}
