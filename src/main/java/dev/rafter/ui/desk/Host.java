package dev.rafter.ui.desk;

import dev.rafter.lab.Background;
import dev.rafter.lab.Lab;
import dev.rafter.lab.Observer;
import dev.rafter.model.Inventory;
import dev.rafter.model.Machine;
import dev.rafter.model.Rating;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The computer that runs are made on: its kernels, its hardware and its roofs. */
public final class Host implements AutoCloseable {
    /** Each update redraws the whole chart, while the roofs are being measured. */
    private static final Duration PERIOD = Duration.ofMillis(700);

    private final Lab lab;
    private final Jobs jobs;
    private final Notices notices;
    private final Executor front;
    private final Chores chores;
    private final ObjectProperty<Optional<Inventory>> inventory = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Machine>> machine = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Machine>> kept = new SimpleObjectProperty<>(Optional.empty());
    private final Throttle<Machine> arriving;

    private record Known(Inventory inventory, Optional<Machine> stored) {}

    /** Passes what a job reports on to the window. */
    class Reporter implements Observer {
        @Override
        public void progress(String activity, double fraction) {
            jobs.report(activity, fraction);
        }

        @Override
        public void note(String message) {
            front.execute(() -> notices.note(message));
        }

        @Override
        public void roofs(Machine soFar) {
            arriving.offer(soFar);
        }
    }

    Host(Lab lab, Jobs jobs, Notices notices, Executor front) {
        this.lab = lab;
        this.jobs = jobs;
        this.notices = notices;
        this.front = front;
        chores = new Chores(front);
        arriving = new Throttle<>(PERIOD, front, soFar -> machine.set(Optional.of(soFar)));
    }

    /** Empty for the first second or so. */
    public ReadOnlyObjectProperty<Optional<Inventory>> inventory() {
        return inventory;
    }

    /** With the roofs of a measurement that is still going on. */
    public ReadOnlyObjectProperty<Optional<Machine>> machine() {
        return machine;
    }

    /** As of the last measurement that was completed. */
    public ReadOnlyObjectProperty<Optional<Machine>> kept() {
        return kept;
    }

    public boolean isThis(Machine other) {
        return inventory
                .get()
                .filter(known -> known.hardware().equals(other.hardware()))
                .isPresent();
    }

    /** Learns what is here, and measures the roofs unless they are known. */
    public void start() {
        chores.submit(
                () -> new Known(lab.inventory(), lab.roofs().stored()),
                known -> {
                    keep(known.stored());
                    if (known.stored().isEmpty()) {
                        measure(1);
                    }
                    inventory.set(Optional.of(known.inventory()));
                },
                message -> notices.add(new Notices.Notice(message, true, this::start)));
    }

    /** Measures the roofs for a thread count, unless it has them. */
    public void measure(int threads) {
        submit(() -> lab.roofs().ensure(threads, new Reporter()), () -> {});
    }

    public void measureAgain(int threads) {
        submit(() -> lab.roofs().remeasure(threads, new Reporter()), () -> {});
    }

    public void correct(Rating rating, Consumer<Machine> then) {
        submit(
                () -> {
                    Machine corrected = lab.roofs().correct(rating, new Reporter());
                    front.execute(() -> then.accept(corrected));
                },
                () -> {});
    }

    @Override
    public void close() {
        chores.close();
    }

    /** Any job may measure roofs. Those of a measurement that was stopped halfway are taken off the chart again. */
    void submit(Background.Work work, Runnable whenOver) {
        jobs.submit(
                () -> {
                    try {
                        work.run();
                    } finally {
                        arriving.drop();
                        chores.submit(() -> lab.roofs().stored(), this::keep, notices::fail);
                    }
                },
                whenOver);
    }

    private void keep(Optional<Machine> stored) {
        kept.set(stored);
        machine.set(stored);
    }
}
