package dev.rafter.worker.timing;

import dev.rafter.api.Team;
import dev.rafter.model.Check;
import dev.rafter.model.Draft;
import dev.rafter.protocol.Trial;
import dev.rafter.text.Messages;
import dev.rafter.worker.TrialSetup;
import dev.rafter.worker.own.DraftBlueprint;
import dev.rafter.worker.own.DraftSubject;
import dev.rafter.worker.own.answer.Judge;
import dev.rafter.worker.own.answer.Outcome;
import dev.rafter.worker.own.answer.Witness;
import dev.rafter.worker.own.flow.Dataflow;
import dev.rafter.worker.own.hooks.Host;
import dev.rafter.worker.own.watch.Faults;
import dev.rafter.worker.own.watch.Watch;
import dev.rafter.worker.subject.Thrown;
import java.util.function.Supplier;

/** Runs round 1 again, after the edit has been timed so that it cannot colour the JIT, and has the two judged. */
final class Rematch {
    /** A race need not show in every call, so threads get this many tries, as far as {@link #SECONDS} allows. */
    private static final int TRIES = 5;

    private static final double SECONDS = 1;

    /** A first call this long ran in compiled code for nearly all of its time, and needs no second check. */
    private static final double LONG_SECONDS = 3;

    private final Watch watch;
    private final Trial trial;
    private final Draft draft;
    private final Trial.Reference reference;
    private final Team team;

    Rematch(Watch watch, Trial trial, Draft draft, Trial.Reference reference, Team team) {
        this.watch = watch;
        this.trial = trial;
        this.draft = draft;
        this.reference = reference;
        this.team = team;
    }

    /** Round 1 cannot be run, for the reason that the message gives. */
    private static final class Obstacle extends RuntimeException {
        private static final long serialVersionUID = 1;

        Obstacle(String sentence) {
            super(sentence);
        }
    }

    /** {@code outcome} is that of the timed subject's first call, which took {@code seconds}. */
    Judge.Ruling rule(DraftSubject timed, Outcome outcome, double seconds) {
        try {
            return rule(inReference(this::buildReference), timed, outcome, seconds);
        } catch (Obstacle obstacle) {
            return Judge.Ruling.obstructed(draft.tolerance(), String.valueOf(obstacle.getMessage()));
        }
    }

    private Judge.Ruling rule(DraftSubject firstSubject, DraftSubject editSubject, Outcome outcome, double seconds) {
        var first = new Witness(inReference(() -> outcome(firstSubject)), firstSubject.code(), reference.params());
        var edit = new Witness(outcome, editSubject.code(), trial.params());
        Dataflow flow = firstSubject.dataflow();
        Judge.Ruling ruling = Judge.rule(first, flow, edit, draft.tolerance());
        if (ruling.check() == Check.FAILED || firstSubject.code().readsClock()) {
            Outcome kept = first.outcome().frozen();
            first = new Witness(kept, inReference(() -> skewed(firstSubject)), first.code(), first.params());
            edit = withTimesKnown(edit, editSubject);
            ruling = Judge.rule(first, flow, edit, draft.tolerance());
        }
        int tries = seconds >= LONG_SECONDS
                ? 0
                : editSubject.code().usesTeam() || editSubject.code().startsThreads() ? TRIES : 1;
        for (long start = System.nanoTime();
                ruling.check() == Check.PASSED && tries-- > 0 && System.nanoTime() - start < SECONDS * 1e9; ) {
            var later = new Witness(watch.get(() -> outcome(editSubject)), edit.code(), edit.params());
            Judge.Ruling again = Judge.rule(first, flow, withTimesKnown(later, editSubject), draft.tolerance());
            if (again.error() != null) {
                return new Judge.Ruling(
                        Check.FAILED, again.agreement(), Messages.get("own.differs.later", again.error()));
            }
        }
        return ruling;
    }

    /** Shows which of the lines that it prints have times in them. */
    private Witness withTimesKnown(Witness edit, DraftSubject subject) {
        return edit.outcome().printed().isEmpty() || !edit.code().readsClock()
                ? edit
                : new Witness(edit.outcome().frozen(), watch.get(() -> skewed(subject)), edit.code(), edit.params());
    }

    private DraftSubject buildReference() {
        var blueprint = new DraftBlueprint(reference.draft().withRebuild(Draft.Rebuild.NEVER));
        return blueprint.build(blueprint.classes(), new TrialSetup(reference.params(), team));
    }

    private Outcome outcome(DraftSubject subject) {
        return Outcome.of(subject, () -> watch.console().record(subject));
    }

    private Outcome skewed(DraftSubject subject) {
        Host.skewClock(true);
        try {
            return outcome(subject);
        } finally {
            Host.skewClock(false);
        }
    }

    private <T> T inReference(Supplier<T> code) {
        try {
            return watch.inReference(code);
        } catch (Throwable thrown) {
            throw new Obstacle(Messages.get(
                    "own.obstacle.failed",
                    Faults.of(thrown).orElseThrow(() -> Thrown.again(thrown)).getMessage()));
        }
    }
}
