package dev.rafter.ui.whatif;

import dev.rafter.explain.WhatIfs;
import dev.rafter.lab.Caches;
import dev.rafter.model.Cache;
import dev.rafter.model.Hardware;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Run;
import dev.rafter.model.WhatIf;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import dev.rafter.text.Units;
import dev.rafter.ui.desk.Desk;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The sizes that the user has typed for one run's caches, and whether the run's answer is to them. */
final class WhatIfModel {
    private final Desk desk;
    private final Run asked;
    private final Machine machine;
    private final Hardware hardware;
    private final Map<Level, StringProperty> typed = new EnumMap<>(Level.class);

    /** A question that was put while the lab was busy. */
    private final BooleanProperty waiting = new SimpleBooleanProperty();

    WhatIfModel(Desk desk, Run run) {
        this.desk = desk;
        asked = run;
        machine = desk.study().machineOf(run);
        hardware = Objects.requireNonNull(machine.hardware());
        hardware.caches().forEach(cache -> typed.put(cache.level(), new SimpleStringProperty(words(cache.bytes()))));
        Optional.ofNullable(run.whatIf()).map(WhatIf::caches).orElse(List.of()).stream()
                .filter(cache -> typed.containsKey(cache.level()))
                .forEach(cache -> typed(cache.level()).set(words(cache.bytes())));
    }

    List<Cache> caches() {
        return hardware.caches();
    }

    StringProperty typed(Level level) {
        return Objects.requireNonNull(typed.get(level));
    }

    ObservableValue<?>[] sources() {
        return Stream.<ObservableValue<?>>concat(
                        typed.values().stream(),
                        Stream.of(
                                waiting, desk.document().study(), desk.runner().running()))
                .toArray(ObservableValue<?>[]::new);
    }

    /** Empty once it has been removed, or another study has taken its place. */
    Optional<Run> run() {
        return desk.study().run(asked.id()).filter(run -> run.samples().equals(asked.samples()));
    }

    Optional<WhatIfs> answer() {
        return run().flatMap(run -> WhatIfs.of(machine, run));
    }

    /** Why the typed sizes cannot be simulated; empty when they can. */
    String problem() {
        if (!desk.host().isThis(machine)) {
            return Messages.get("caches.foreign");
        }
        try {
            Caches.resized(hardware, changes());
            return "";
        } catch (Problem problem) {
            return problem.getMessage();
        }
    }

    boolean busy() {
        return desk.runner().running().get();
    }

    /** Whether the answer that the run has is to the sizes that are typed now. */
    boolean answered() {
        return !desk.host().isThis(machine)
                || (problem().isEmpty()
                        && run().map(Run::whatIf)
                                .filter(whatIf ->
                                        sizes(whatIf.caches()).equals(sizes(Caches.resized(hardware, changes()))))
                                .isPresent());
    }

    boolean canAsk() {
        return problem().isEmpty() && !changes().isEmpty() && !answered() && run().isPresent();
    }

    /** Asks now, or as soon as the lab is free. */
    void ask() {
        waiting.set(busy());
        if (!busy() && canAsk()) {
            desk.runner().whatIf(run().orElseThrow(), changes());
        }
    }

    void askIfWaiting() {
        if (waiting.get() && !busy()) {
            ask();
        }
    }

    /** Multiplies what is typed for a cache, or its real size if that is no size, and asks. */
    void scale(Cache cache, double factor) {
        long bytes;
        try {
            bytes = Caches.size(cache.level(), typed(cache.level()).get());
        } catch (Problem noSize) {
            bytes = cache.bytes();
        }
        typed(cache.level()).set(words(Math.round(bytes * factor)));
        ask();
    }

    void reset() {
        caches().forEach(cache -> typed(cache.level()).set(words(cache.bytes())));
    }

    /** A field shows a size rounded, so one that still reads as the real size is no change. */
    private Map<Level, Long> changes() {
        var changes = new EnumMap<Level, Long>(Level.class);
        for (Cache cache : caches()) {
            long bytes = Caches.size(cache.level(), typed(cache.level()).get());
            if (!words(bytes).equals(words(cache.bytes()))) {
                changes.put(cache.level(), bytes);
            }
        }
        return changes;
    }

    private static List<String> sizes(List<Cache> caches) {
        return caches.stream().map(cache -> words(cache.bytes())).toList();
    }

    static String words(long bytes) {
        return Units.size((double) bytes);
    }
}
