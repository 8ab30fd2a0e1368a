package dev.rafter.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A study's sweeps, which can also be found by any of their runs. */
final class IndexedSweeps extends Indexed<Sweep> {
    private volatile @Nullable Map<String, Sweep> byRun;

    private IndexedSweeps(List<Sweep> sweeps) {
        super(sweeps, Sweep::id);
    }

    static IndexedSweeps of(List<Sweep> sweeps) {
        return sweeps instanceof IndexedSweeps indexed ? indexed : new IndexedSweeps(sweeps);
    }

    /** The first that has the run. */
    Optional<Sweep> holding(String runId) {
        Map<String, Sweep> known = byRun;
        if (known == null) {
            known = new HashMap<>();
            for (Sweep sweep : this) {
                for (String id : sweep.runs()) {
                    known.putIfAbsent(id, sweep);
                }
            }
            byRun = known;
        }
        return Optional.ofNullable(known.get(runId));
    }
}
