package dev.rafter.worker.count;

import dev.rafter.api.Step;
import dev.rafter.api.Work;
import dev.rafter.text.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Decides how much of a run to model, and when to stop it. */
final class Sampler {
    /** The share of a sample that warms the model and lets set-up pass, and is not scaled up. */
    private static final double WARM_UP_SHARE = 0.25;

    /** Readings are kept at efforts that grow by this factor, as it is not known in advance where the sample ends. */
    private static final double READING_GROWTH = 1.1;

    /** A run that takes no more than this share of the budget is repeated, for its steady state. */
    private static final double REPEATABLE_SHARE = 0.55;

    private static final double PROGRESS_STEP = 0.02;

    private final Rig rig;
    private final Step step;
    private final Work work;
    private final Budget budget;
    private final DoubleConsumer progress;
    private final long startNanos = System.nanoTime();

    /** Readings from the start of the declared work onwards. */
    private final List<Reading> readings = new ArrayList<>();

    private double workStartSeconds;
    private boolean unmatched;
    private double reported;
    private @Nullable Sample sample;

    Sampler(Rig rig, Step step, Budget budget, DoubleConsumer progress) {
        this.rig = rig;
        this.step = step;
        this.budget = budget;
        this.progress = progress;
        work = step.work();
    }

    /** Runs the step on empty caches, to its end or until enough has been seen. */
    Sample firstRun() {
        step.reset();
        if (rig.recording().run(step, this::goOn)) {
            return Sample.whole(rig.read(work));
        }
        if (sample == null) {
            throw Problem.failed("count.unmatched");
        }
        return sample;
    }

    /** Runs it again on the caches as the first run left them, if the budget allows. */
    Optional<Sample> secondRun() {
        if (sample != null || rig.effort() > REPEATABLE_SHARE * budget.effort() || seconds() > budget.seconds()) {
            return Optional.empty();
        }
        step.reset();
        rig.caches().ledger().clear();
        boolean finished = rig.recording().run(step, () -> {
            report(rig.effort());
            return seconds() < budget.giveUpSeconds();
        });
        return finished ? Optional.of(Sample.whole(rig.read(work))) : Optional.empty();
    }

    private boolean goOn() {
        double effort = rig.effort();
        report(effort);
        boolean spent = effort >= budget.effort() || seconds() >= budget.backstopSeconds();
        if (unmatched || (readings.isEmpty() && rig.done(work) == 0)) {
            // There is nothing to scale by, or not yet: hurry on to the declared work, or to the end.
            rig.replay().skim(spent);
            return seconds() < budget.giveUpSeconds();
        }
        if (readings.isEmpty()) {
            rig.replay().skim(false);
            workStartSeconds = seconds();
        }
        if (readings.isEmpty()
                || effort - origin() >= READING_GROWTH * (readings.getLast().effort() - origin())) {
            readings.add(rig.read(work));
        }
        // Work that starts late, after a long set-up, still gets half a budget.
        boolean enough = effort - origin() >= budget.effort() / 2
                || seconds() - workStartSeconds >= budget.backstopSeconds() / 2;
        return !(spent && enough && conclude());
    }

    private boolean conclude() {
        Reading end = rig.read(work);
        double warm = origin() + WARM_UP_SHARE * (end.effort() - origin());
        Reading mark = readings.stream()
                .filter(reading -> reading.effort() <= warm)
                .toList()
                .getLast();
        unmatched = end.done() >= 1 || end.done() == mark.done();
        if (!unmatched) {
            sample = Sample.stoppedAt(mark, end);
        }
        return !unmatched;
    }

    private double origin() {
        return readings.getFirst().effort();
    }

    private void report(double effort) {
        double share = Math.min(1 - PROGRESS_STEP, effort / budget.effort());
        if (share >= reported + PROGRESS_STEP) {
            reported = share;
            progress.accept(share);
        }
    }

    private double seconds() {
        return (System.nanoTime() - startNanos) / 1e9;
    }
}
