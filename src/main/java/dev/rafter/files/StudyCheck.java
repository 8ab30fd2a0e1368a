package dev.rafter.files;

import dev.rafter.model.Cache;
import dev.rafter.model.Core;
import dev.rafter.model.Counts;
import dev.rafter.model.Hardware;
import dev.rafter.model.Loop;
import dev.rafter.model.Machine;
import dev.rafter.model.Rating;
import dev.rafter.model.Roof;
import dev.rafter.model.Run;
import dev.rafter.model.Site;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import dev.rafter.model.json.Json;
import dev.rafter.text.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the rest of Rafter relies on in a study. The JSON reader has already refused figures that are not finite.
 * A kernel's results, a finding's figures and a stride may have either sign.
 */
final class StudyCheck {
    private final String file;

    StudyCheck(String file) {
        this.file = file;
    }

    void check(Study study) {
        Map<String, Integer> machines = positions("machines", study.machines(), Machine::id);
        Map<String, Integer> runs = positions("runs", study.runs(), Run::id);
        positions("sweeps", study.sweeps(), Sweep::id);
        each("machines", study.machines(), this::machine);
        each("runs", study.runs(), (at, run) -> {
            if (!machines.containsKey(run.machine())) {
                throw damaged("no-machine", at, run.machine());
            }
            String parent = run.parent();
            if (parent != null && runs.getOrDefault(parent, -1) >= runs.getOrDefault(run.id(), 0)) {
                throw damaged("parent", at + ".parent", parent);
            }
            run(at, run);
        });
        study.targets().forEach((kernel, target) -> positive("targets." + kernel + ".value", target.value()));
    }

    private void machine(String at, Machine machine) {
        each(at + ".roofs", machine.roofs(), this::roof);
        Hardware hardware = machine.hardware();
        if (hardware != null) {
            positive(at + ".hardware.cores", hardware.cores());
            positive(at + ".hardware.threads", hardware.threads());
            notNegative(at + ".hardware.vectorBits", hardware.vectorBits());
            each(at + ".hardware.caches", hardware.caches(), this::cache);
        }
        Core core = machine.core();
        if (core != null) {
            notNegative(at + ".core.clockHertz", core.clockHertz());
            notNegative(at + ".core.addLatencySeconds", core.addLatencySeconds());
        }
        Rating rating = machine.rating();
        if (rating != null) {
            positive(at + ".rating.clockHertz", rating.clockHertz());
            positive(at + ".rating.fp64PerCycle", rating.fp64PerCycle());
            positive(at + ".rating.memoryBytesPerSecond", rating.memoryBytesPerSecond());
        }
    }

    private void roof(String at, Roof roof) {
        positive(at + ".perSecond", roof.perSecond());
        positive(at + ".threads", roof.threads());
        notNegative(at + ".spread", roof.spread());
        if (roof instanceof Roof.Memory memory) {
            notNegative(at + ".mixes", memory.mixes());
            notNegative(at + ".workingSetBytes", memory.workingSetBytes());
        }
    }

    private void cache(String at, Cache cache) {
        positive(at + ".bytes", cache.bytes());
        positive(at + ".lineBytes", cache.lineBytes());
        notNegative(at + ".ways", cache.ways());
        positive(at + ".copies", cache.copies());
    }

    private void run(String at, Run run) {
        positive(at + ".threads", run.threads());
        notNegative(at + ".seconds", run.seconds());
        notNegative(at + ".operations", run.operations());
        notNegative(at + ".elements", run.elements());
        notNegative(at + ".bytes", run.bytes().levels());
        notNegative(at + ".bytes.compulsory", run.bytes().compulsory());
        notNegative(at + ".dataBytes", run.dataBytes());
        notNegative(at + ".experiments", run.experiments());
        each(at + ".samples", run.samples(), this::positive);
        each(at + ".findings", run.findings(), (path, finding) -> {
            notNegative(path + ".gainUpTo", finding.gainUpTo());
            notNegative(path + ".line", finding.line());
        });
        Counts counts = run.counts();
        if (counts != null) {
            notNegative(at + ".counts.sampledShare", counts.sampledShare());
            each(at + ".counts.sites", counts.sites(), this::site);
            each(at + ".counts.loops", counts.loops(), this::loop);
        }
    }

    private void site(String at, Site site) {
        notNegative(at + ".accessBytes", site.accessBytes());
        notNegative(at + ".accesses", site.accesses());
        notNegative(at + ".bytes", site.bytes());
        notNegative(at + ".usedBytes", site.usedBytes());
    }

    private void loop(String at, Loop loop) {
        notNegative(at + ".iterations", loop.iterations());
        notNegative(at + ".entries", loop.entries());
        notNegative(at + ".chains", loop.chains());
        notNegative(at + ".chainOperations", loop.chainOperations());
    }

    private <T> Map<String, Integer> positions(String at, List<T> items, Function<T, String> id) {
        var positions = new HashMap<String, Integer>();
        each(at, items, (path, item) -> {
            if (positions.put(id.apply(item), positions.size()) != null) {
                throw damaged("duplicate", path, id.apply(item));
            }
        });
        return positions;
    }

    private static <T> void each(String at, List<T> items, BiConsumer<String, T> check) {
        for (int i = 0; i < items.size(); i++) {
            check.accept(at + "[" + i + "]", items.get(i));
        }
    }

    private void positive(String at, @Nullable Number figure) {
        if (figure != null && figure.doubleValue() <= 0) {
            throw damaged("not-positive", at, figure.toString());
        }
    }

    private void notNegative(String at, @Nullable Number figure) {
        if (figure != null && figure.doubleValue() < 0) {
            throw damaged("negative", at, figure.toString());
        }
    }

    private void notNegative(String at, Map<?, Double> figures) {
        figures.forEach((key, figure) ->
                notNegative(at + "." + (key instanceof Enum<?> constant ? Json.id(constant) : key), figure));
    }

    private Problem damaged(String cause, String at, String value) {
        return Problem.badInput("files.damaged." + cause, file, at, value);
    }
}
