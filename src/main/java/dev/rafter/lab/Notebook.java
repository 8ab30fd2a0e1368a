package dev.rafter.lab;

import dev.rafter.model.Study;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;

/** The study being worked on. The lab and the user both change it, from different threads, one change at a time. */
public final class Notebook {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private volatile Study study;

    public Notebook(Study study) {
        this.study = study;
    }

    public Study study() {
        return study;
    }

    /** Applies a change and returns its result. Listeners are then called on this thread. */
    public Study update(UnaryOperator<Study> change) {
        Study changed;
        synchronized (this) {
            changed = change.apply(study);
            study = changed;
        }
        listeners.forEach(Runnable::run);
        return changed;
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }
}
