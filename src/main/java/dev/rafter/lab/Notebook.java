package dev.rafter.lab;

import dev.rafter.model.Study;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;

/**
 * The study being worked on, with its {@link History}. The lab and the user both change it, from different threads, one
 * change at a time.
 */
public final class Notebook {
    /** Ids have a letter and a number, so the longer is the later. */
    private static final Comparator<String> BY_NUMBER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final History history;
    private volatile Study study;

    public Notebook(Study study) {
        this.study = study;
        history = new History(study);
    }

    public Study study() {
        return study;
    }

    /**
     * Applies a change of the lab's and returns its result. Listeners are then called on this thread. During a
     * measurement it is also applied to each study that Undo and Redo can reach, so it must have no other effect.
     */
    public Study update(UnaryOperator<Study> change) {
        Study changed;
        synchronized (this) {
            history.record(change);
            changed = history.study();
            study = changed;
        }
        listeners.forEach(Runnable::run);
        return changed;
    }

    /** Hears of each {@link #update}. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Not that of a run which the user has removed during this measurement, and may bring back. */
    public synchronized String nextRunId() {
        return history.open().stream().map(Study::nextRunId).max(BY_NUMBER).orElseThrow();
    }

    public synchronized String nextSweepId() {
        return history.open().stream().map(Study::nextSweepId).max(BY_NUMBER).orElseThrow();
    }

    /** Every update from now until {@link #end} belongs to this one step. */
    public synchronized void begin(UndoStep measurement) {
        history.begin(measurement);
    }

    public synchronized void end() {
        history.end();
        study = history.study();
    }

    /** A change of the user's. Returns whether it has put an undone measurement out of Redo's reach. */
    public synchronized boolean edit(UndoStep step, UnaryOperator<Study> change) {
        boolean buried = history.edit(step, change);
        study = history.study();
        return buried;
    }

    public synchronized Optional<UndoStep> undoable() {
        return history.undoable();
    }

    public synchronized Optional<UndoStep> redoable() {
        return history.redoable();
    }

    /** Returns the step that was undone, if there was one. */
    public synchronized Optional<UndoStep> undo() {
        Optional<UndoStep> step = history.undo();
        study = history.study();
        return step;
    }

    public synchronized Optional<UndoStep> redo() {
        Optional<UndoStep> step = history.redo();
        study = history.study();
        return step;
    }
}
