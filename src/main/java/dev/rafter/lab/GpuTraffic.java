package dev.rafter.lab;

import dev.rafter.model.Bound;
import dev.rafter.model.Bytes;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Run;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Puts a GPU run's compulsory bytes at the levels that they must pass. Nothing tells what the caches really do. */
final class GpuTraffic {
    private GpuTraffic() {}

    static Run bestCase(Machine machine, Run run) {
        if (run.phases().isEmpty()) {
            return with(run, Bound.compulsoryTraffic(machine, run, 1));
        }
        Run parts =
                run.withEachPhase((_, phase) -> with(phase, Bound.compulsoryTraffic(machine, ofOneLaunch(phase), 1)));
        var sums = new HashMap<Level, Double>();
        parts.phases()
                .forEach(phase ->
                        phase.bytes().levels().forEach((level, bytes) -> sums.merge(level, bytes, Double::sum)));
        return with(parts, sums);
    }

    /** At best, a kernel finds its data where the one before left it. So one launch's data decides whether it fits in the cache. */
    private static Run ofOneLaunch(Run phase) {
        double perLaunch = Objects.requireNonNull(phase.bytes().compulsory())
                / Objects.requireNonNull(phase.launch()).launches();
        return phase.toBuilder()
                .dataBytes(Math.min(perLaunch, Objects.requireNonNull(phase.dataBytes())))
                .build();
    }

    private static Run with(Run run, Map<Level, Double> traffic) {
        Bytes declared = run.bytes();
        var levels = new HashMap<>(declared.levels());
        levels.putAll(traffic);
        return run.toBuilder()
                .bytes(new Bytes(levels, declared.compulsory(), declared.requested()))
                .build();
    }
}
