package dev.rafter.lab;

import dev.rafter.explain.Names;
import dev.rafter.lab.child.JvmOptions;
import dev.rafter.model.Core;
import dev.rafter.model.Hardware;
import dev.rafter.model.Inventory;
import dev.rafter.model.Machine;
import dev.rafter.model.Rating;
import dev.rafter.model.Theory;
import dev.rafter.model.WorkingSets;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** This machine's roofs: measured when first needed, and kept from then on. */
public final class Roofs {
    private final Lab lab;

    /** Stands in for the stored copy when that cannot be written. */
    private volatile @Nullable Machine unsaved;

    Roofs(Lab lab) {
        this.lab = lab;
    }

    /** What has been measured before. It measures nothing. */
    public Optional<Machine> stored() throws InterruptedException {
        Hardware hardware = lab.inventory().hardware();
        return Optional.ofNullable(unsaved).or(() -> lab.store().machine(hardware));
    }

    /** The machine with roofs for one thread, for all, and for {@code threads}. Only what is missing is measured. */
    public Machine ensure(int threads, Observer observer) throws InterruptedException {
        Optional<Machine> stored = stored();
        Machine machine = stored.isPresent() ? stored.get() : blank();
        List<Integer> missing = counts(threads).stream()
                .filter(count -> !machine.threadCounts().contains(count))
                .toList();
        return missing.isEmpty() ? machine : measure(machine, missing, observer);
    }

    /** Measures everything afresh, and keeps the user's corrections. If it is stopped, the earlier roofs stay. */
    public Machine remeasure(int threads, Observer observer) throws InterruptedException {
        return measure(blank().withRating(stored().map(Machine::rating).orElse(null)), counts(threads), observer);
    }

    /** Replaces the user's corrections to the theoretical roofs. */
    public Machine correct(Rating rating, Observer observer) throws InterruptedException {
        return keep(Theory.apply(ensure(1, observer).withRating(rating.equals(Rating.NONE) ? null : rating)), observer);
    }

    private Machine measure(Machine known, List<Integer> counts, Observer observer) throws InterruptedException {
        Inventory inventory = lab.inventory();
        var job = new Job.MeasureRoofs(
                inventory.hardware(),
                counts,
                inventory.memoryBytes(),
                lab.effort().roofPasses());
        double dataBytes =
                (double) counts.size() * WorkingSets.dramBytes(inventory.hardware(), inventory.memoryBytes());
        String activity = Messages.get(
                "lab.activity.roofs", counts.stream().map(Names::threads).collect(Collectors.joining(", ")));
        observer.progress(activity, 0);
        Event.RoofsSoFar last = lab.workers()
                .ask(job, Event.RoofsSoFar.class, JvmOptions.roofs(dataBytes), lab.housekeepingTimeout(), event -> {
                    if (event instanceof Event.RoofsSoFar soFar) {
                        observer.roofs(merge(known, soFar));
                        observer.progress(activity, soFar.fraction());
                    } else if (event instanceof Event.Progress progress) {
                        observer.progress(activity, progress.fraction());
                    }
                });
        return keep(merge(known, last), observer);
    }

    private static Machine merge(Machine known, Event.RoofsSoFar measured) {
        Machine merged = known.withRoofs(
                Stream.concat(known.roofs().stream(), measured.roofs().stream()).toList());
        Core core = measured.core();
        return Theory.apply(known.core() == null && core != null ? merged.withCore(core) : merged);
    }

    private Machine keep(Machine machine, Observer observer) throws InterruptedException {
        try {
            lab.store().keep(lab.inventory().hardware(), machine);
            unsaved = null;
        } catch (Problem problem) {
            unsaved = machine;
            observer.note(Messages.get("lab.roofs-not-kept", problem.getMessage()));
        }
        observer.roofs(machine);
        return machine;
    }

    private List<Integer> counts(int threads) throws InterruptedException {
        Hardware hardware = lab.inventory().hardware();
        return Stream.of(1, hardware.threads(), Plan.threads(hardware, threads))
                .distinct()
                .toList();
    }

    private Machine blank() throws InterruptedException {
        return Machine.unmeasured(lab.inventory().hardware(), now());
    }

    static String now() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    }
}
