package dev.rafter.ui.desk;

import dev.rafter.lab.Notebook;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The open study and its file. */
public final class Document {
    private final Executor front;
    private final ObjectProperty<Study> study = new SimpleObjectProperty<>(Study.EMPTY);
    private final ObjectProperty<Study> saved = new SimpleObjectProperty<>(Study.EMPTY);
    private final ObjectProperty<Optional<Path>> file = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanBinding unsaved = study.isNotEqualTo(saved);
    private Notebook notebook;

    Document(Executor front) {
        this.front = front;
        notebook = watched(Study.EMPTY);
    }

    public ReadOnlyObjectProperty<Study> study() {
        return study;
    }

    public ReadOnlyObjectProperty<Optional<Path>> file() {
        return file;
    }

    public BooleanBinding unsaved() {
        return unsaved;
    }

    public String name() {
        return file.get().map(path -> String.valueOf(path.getFileName())).orElseGet(() -> Messages.get("ui.untitled"));
    }

    /** Each study has a notebook of its own, so a job that outlives its study writes where nobody looks. */
    public Notebook notebook() {
        return notebook;
    }

    public boolean isOpen(Notebook other) {
        return notebook.equals(other);
    }

    public void update(UnaryOperator<Study> change) {
        study.set(notebook.update(change));
    }

    /** A change that the user can undo. {@code name} is the key of a message that says what it is, such as "Add note". */
    public void edit(String name, UnaryOperator<Study> change) {
        update(change);
    }

    /** Records what was written, which may be older than the study by now. */
    public void markSaved(Study written, Path to) {
        saved.set(written);
        file.set(Optional.of(to));
    }

    void replace(Study opened, @Nullable Path from) {
        notebook = watched(opened);
        saved.set(opened);
        study.set(opened);
        file.set(Optional.ofNullable(from));
    }

    private Notebook watched(Study content) {
        var fresh = new Notebook(content);
        fresh.onChange(() -> front.execute(() -> study.set(notebook.study())));
        return fresh;
    }
}
