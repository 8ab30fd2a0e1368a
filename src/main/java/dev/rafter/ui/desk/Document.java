package dev.rafter.ui.desk;

import dev.rafter.lab.Notebook;
import dev.rafter.lab.UndoStep;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The open study, its file and its history. */
public final class Document {
    private final Executor front;
    private final ObjectProperty<Study> study = new SimpleObjectProperty<>(Study.EMPTY);
    private final ObjectProperty<Optional<Study>> saved = new SimpleObjectProperty<>(Optional.of(Study.EMPTY));
    private final ObjectProperty<Optional<Path>> file = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<String>> title = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Steps> steps = new SimpleObjectProperty<>(Steps.NONE);
    private final BooleanBinding unsaved =
            Bindings.createBooleanBinding(() -> !saved.get().equals(Optional.of(study.get())), study, saved);
    private final List<Runnable> listeners = new ArrayList<>();
    private Notebook notebook;

    /** What Undo and Redo would do, and what has just happened to the history. */
    public record Steps(Optional<UndoStep> undo, Optional<UndoStep> redo, Last last) {
        static final Steps NONE = new Steps(Optional.empty(), Optional.empty(), Last.DONE);
    }

    public enum Last {
        DONE,
        UNDONE,
        REDONE,
        /** An edit has put an undone measurement out of Redo's reach. */
        BURIED
    }

    Document(Executor front) {
        this.front = front;
        notebook = watched(Study.EMPTY);
    }

    public ReadOnlyObjectProperty<Study> study() {
        return study;
    }

    /** As it was opened or last written. Empty for work that came back after a crash. */
    public ReadOnlyObjectProperty<Optional<Study>> saved() {
        return saved;
    }

    public ReadOnlyObjectProperty<Optional<Path>> file() {
        return file;
    }

    /** The name of its file, or the one that it was given. */
    public ReadOnlyObjectProperty<Optional<String>> title() {
        return title;
    }

    public ReadOnlyObjectProperty<Steps> steps() {
        return steps;
    }

    public BooleanBinding unsaved() {
        return unsaved;
    }

    public String name() {
        return title.get().orElseGet(() -> Messages.get("ui.untitled"));
    }

    /** Unlike a listener to one of its properties, this is never called halfway through a change. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Names a study that has no file. */
    public void call(String name) {
        title.set(Optional.of(name));
        announce();
    }

    /** Each study has a notebook of its own, so a job that outlives its study writes where nobody looks. */
    public Notebook notebook() {
        return notebook;
    }

    public boolean isOpen(Notebook other) {
        return notebook.equals(other);
    }

    /** A change that the user can undo. {@code name} is the key of a message that says what it is, such as "Add note". */
    public void edit(String name, UnaryOperator<Study> change) {
        edit(UndoStep.edit(name), change);
    }

    /** Records what was written, which may be older than the study by now. */
    public void markSaved(Study written, Path to) {
        saved.set(Optional.of(written));
        setFile(to);
        announce();
    }

    /** No file holds this study, whatever is undone. */
    public void markUnsaved() {
        saved.set(Optional.empty());
        announce();
    }

    void edit(UndoStep step, UnaryOperator<Study> change) {
        show(notebook.edit(step, change) ? Last.BURIED : Last.DONE);
    }

    /** Makes one step of all that the lab writes until the result is run. */
    Runnable measure(String name) {
        Notebook measured = notebook;
        measured.begin(UndoStep.measurement(name));
        show(Last.DONE);
        return () -> {
            measured.end();
            show(Last.DONE);
        };
    }

    Optional<UndoStep> undo() {
        Optional<UndoStep> step = notebook.undo();
        step.ifPresent(_ -> show(Last.UNDONE));
        return step;
    }

    Optional<UndoStep> redo() {
        Optional<UndoStep> step = notebook.redo();
        step.ifPresent(_ -> show(Last.REDONE));
        return step;
    }

    void replace(Study opened, @Nullable Path from) {
        notebook = watched(opened);
        saved.set(Optional.of(opened));
        setFile(from);
        show(Last.DONE);
    }

    private void setFile(@Nullable Path path) {
        file.set(Optional.ofNullable(path));
        title.set(file.get().map(present -> String.valueOf(present.getFileName())));
    }

    private void show(Last last) {
        study.set(notebook.study());
        steps.set(new Steps(notebook.undoable(), notebook.redoable(), last));
        announce();
    }

    private void announce() {
        listeners.forEach(Runnable::run);
    }

    private Notebook watched(Study content) {
        var fresh = new Notebook(content);
        fresh.onChange(() -> front.execute(() -> {
            study.set(notebook.study());
            announce();
        }));
        return fresh;
    }
}
