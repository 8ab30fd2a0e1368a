package dev.rafter.explain;

import dev.rafter.model.Cache;
import dev.rafter.model.Hardware;
import dev.rafter.model.Machine;
import dev.rafter.text.Messages;
import dev.rafter.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a machine is made of, as far as its study knows. */
public final class HardwareFacts {
    private HardwareFacts() {}

    public static List<Fact> of(Machine machine) {
        return Stream.concat(
                        Stream.ofNullable(machine.hardware()).flatMap(hardware -> of(hardware).stream()),
                        Stream.ofNullable(machine.gpu()).flatMap(gpu -> GpuFacts.of(gpu).stream()))
                .toList();
    }

    private static List<Fact> of(Hardware hardware) {
        var facts = new ArrayList<Fact>();
        facts.add(Fact.of(
                "explain.machine.cores",
                Messages.get("explain.machine.cores.value", hardware.cores(), hardware.threads())));
        facts.add(Fact.of(
                "explain.machine.vectors",
                Messages.get(
                        hardware.fma() ? "explain.machine.vectors.fma" : "explain.machine.vectors.no-fma",
                        hardware.isa(),
                        hardware.vectorBits())));
        for (Cache cache : hardware.caches()) {
            facts.add(new Fact(
                    Messages.get("explain.machine.cache", cache.level()),
                    Messages.get(
                            "explain.machine.cache.value",
                            cache.copies(),
                            Units.size((double) cache.bytes()),
                            cache.ways(),
                            cache.lineBytes(),
                            Names.origin(cache.origin())),
                    ""));
        }
        facts.add(Fact.of(
                "explain.machine.system",
                Messages.get("explain.machine.system.value", hardware.system(), hardware.jdk())));
        return facts;
    }
}
