package dev.rafter.lab;

import dev.rafter.model.Bound;
import dev.rafter.model.Bytes;
import dev.rafter.model.Census;
import dev.rafter.model.Counts;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Origin;
import dev.rafter.model.Origins;
import dev.rafter.model.Roof;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.model.Site;
import dev.rafter.protocol.Event;
import java.util.HashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts what counting found into a run. */
final class Counted {
    private Counted() {}

    static Run run(Machine machine, Run timed, Event.Counted found) {
        if (timed.version() != null || timed.origins().operations() == Origin.DECLARED) {
            return run(machine, timed, found.counts());
        }
        Run parts = timed.withEachPhase((id, phase) ->
                ofWorkload(machine, phase, Objects.requireNonNull(found.phases().get(id), id)));
        return ofWorkload(machine, parts, found.counts());
    }

    /** A workload declares its data, and its operations are what was counted. */
    private static Run ofWorkload(Machine machine, Run timed, Counts found) {
        Run run = run(machine, timed, found);
        Census census = Objects.requireNonNull(found.census());
        double stored = found.sites().stream()
                        .filter(Site::store)
                        .mapToDouble(site -> site.bytesAt(Level.L1))
                        .sum()
                / Double.BYTES;
        return run.toBuilder()
                .operations(census.operations())
                .elements(operations(census) < stored / 100 ? stored : null)
                .origins(new Origins(Origin.COUNTED, found.origin()))
                .build();
    }

    private static double operations(Census census) {
        return census.lines().stream().mapToDouble(Census.Line::operationCount).sum();
    }

    /** A user's kernel declares nothing, so its work and its data are what was counted. */
    static Run run(Machine machine, Run timed, Counts found) {
        Counts counts = confirmed(machine, timed, found);
        RunBuilder run = timed.toBuilder().counts(counts);
        // A kernel that works in registers alone has no sites, and its traffic is zero, not unknown.
        var bytes = new HashMap<>(counts.bytes());
        Objects.requireNonNull(machine.hardware()).levels().forEach(level -> bytes.putIfAbsent(level, 0.0));
        Census census = counts.census();
        Counts.Touched touched = counts.touched();
        if (timed.version() == null || census == null || touched == null) {
            return run.bytes(new Bytes(bytes, timed.bytes().compulsory()))
                    .origins(new Origins(timed.origins().operations(), counts.origin()))
                    .build();
        }
        return run.operations(census.operations())
                .elements(elements(counts, census, touched))
                .dataBytes(touched.bytes())
                .bytes(new Bytes(bytes, touched.compulsoryBytes()))
                .origins(new Origins(Origin.COUNTED, counts.origin()))
                .build();
    }

    /**
     * Caches beyond L1 go by physical address, so their conflicts depend on where the system put the pages. Those that
     * would have taken longer than the whole run did not happen.
     */
    private static Counts confirmed(Machine machine, Run timed, Counts found) {
        Counts counts = found;
        for (Roof.Memory roof : machine.slopes(timed.threadCount())) {
            double seconds = counts.bytes().getOrDefault(roof.level(), 0.0) / roof.perSecond();
            if (roof.level().isBeyond(Level.L2) && seconds > Bound.TOLERANCE * timed.time()) {
                counts = counts.withoutConflictsAt(roof.level());
            }
        }
        return counts;
    }

    /** A kernel that hardly computes is plotted by the elements that it stores, or if it mostly looks, by those that it loads. */
    private static @Nullable Double elements(Counts counts, Census census, Counts.Touched touched) {
        double loads = counts.sites().stream()
                .filter(site -> !site.store())
                .mapToDouble(Site::accesses)
                .sum();
        double elements = touched.storedElements() >= loads / 4 ? touched.storedElements() : loads;
        return operations(census) < elements / 100 ? elements : null;
    }
}
