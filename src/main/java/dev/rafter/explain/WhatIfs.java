package dev.rafter.explain;

import dev.rafter.model.Bound;
import dev.rafter.model.Cache;
import dev.rafter.model.Hardware;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Run;
import dev.rafter.model.WhatIf;
import dev.rafter.text.Messages;
import dev.rafter.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A run beside the same run on caches of other sizes, in figures and in words. */
public record WhatIfs(List<Row> rows, List<String> sentences) {
    /** A smaller change in the bound is within the model's error. */
    private static final double DISTINCT = 1.05;

    /** One level. DRAM has no size. */
    public record Row(Level level, String size, String sizeIf, String bytes, String bytesIf) {}

    /** Empty until the question has been asked of the run. */
    public static Optional<WhatIfs> of(Machine machine, Run run) {
        WhatIf whatIf = run.whatIf();
        Hardware hardware = machine.hardware();
        if (whatIf == null || hardware == null || !run.succeeded()) {
            return Optional.empty();
        }
        List<Row> rows = hardware.levels().stream()
                .map(level -> new Row(
                        level,
                        size(hardware.caches(), level),
                        size(whatIf.caches(), level),
                        Units.traffic(run.bytes().levels().getOrDefault(level, 0.0)),
                        Units.traffic(whatIf.bytes().getOrDefault(level, 0.0))))
                .toList();
        var sentences = new ArrayList<String>();
        // The other caches' traffic is only known of the whole run, so both bounds are of that.
        Bound.of(machine, run, Bound.traffic(machine, run), run.threadCount())
                .filter(_ -> run.hasRate())
                .ifPresent(now -> Bound.of(machine, run, whatIf.bytes(), run.threadCount())
                        .ifPresent(then -> sentences.add(compare(now, then))));
        if (!run.phases().isEmpty()) {
            sentences.add(Messages.get("phases.what-if"));
        }
        sentences.add(
                whatIf.sampledShare() < 1
                        ? Messages.get("whatif.estimated", Units.percent(Math.max(0.001, whatIf.sampledShare())))
                        : Messages.get("whatif.simulated"));
        return Optional.of(new WhatIfs(rows, sentences));
    }

    private static String compare(Bound now, Bound then) {
        double ratio = then.seconds() / now.seconds();
        return Messages.get(
                ratio > DISTINCT ? "whatif.worse" : ratio < 1 / DISTINCT ? "whatif.better" : "whatif.same",
                Units.seconds(now.seconds()),
                Verdict.resource(now.binding()),
                Units.seconds(then.seconds()),
                Verdict.resource(then.binding()),
                Units.seconds(now.time()));
    }

    private static String size(List<Cache> caches, Level level) {
        return caches.stream()
                .filter(cache -> cache.level() == level)
                .map(cache -> Units.size((double) cache.bytes()))
                .findFirst()
                .orElse("");
    }
}
