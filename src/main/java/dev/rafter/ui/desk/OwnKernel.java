package dev.rafter.ui.desk;

import dev.rafter.files.KernelFolder;
import dev.rafter.files.KernelNotes;
import dev.rafter.model.Source;
import dev.rafter.text.Messages;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** One of the user's kernels: the text in its editor, and how that stands to its file. */
public final class OwnKernel {
    private final String name;
    private final StringProperty text;
    private final ObjectProperty<KernelNotes> notes;
    private final ObjectProperty<Optional<String>> rival = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty fileTrouble = new SimpleStringProperty("");
    private final StringProperty keepTrouble = new SimpleStringProperty("");
    private Optional<String> replaced = Optional.empty();
    private KernelFolder.@Nullable Entry kept;
    private boolean missedOnce;

    OwnKernel(String name, KernelFolder.Entry entry) {
        this.name = name;
        text = new SimpleStringProperty(entry.text());
        notes = new SimpleObjectProperty<>(entry.notes());
    }

    public String name() {
        return name;
    }

    public StringProperty text() {
        return text;
    }

    public Source source() {
        return new Source(name, text.get());
    }

    public ReadOnlyObjectProperty<KernelNotes> notes() {
        return notes;
    }

    public void change(UnaryOperator<KernelNotes> change) {
        notes.set(change.apply(notes.get()));
    }

    public Optional<Path> file() {
        return Optional.ofNullable(notes.get().file()).map(Path::of);
    }

    /** Whether it has a file that lacks some of the editor's changes. */
    public boolean unsaved() {
        return file().isPresent() && !text.get().equals(notes.get().saved());
    }

    /** The file's text, while both it and the editor's have changed and the user has not chosen between them. */
    public ReadOnlyObjectProperty<Optional<String>> rival() {
        return rival;
    }

    /** Why its file cannot be followed; empty while it can. */
    public ReadOnlyStringProperty fileTrouble() {
        return fileTrouble;
    }

    /** Why the text could not be kept in Rafter's own folder; empty while it is. */
    public ReadOnlyStringProperty keepTrouble() {
        return keepTrouble;
    }

    /** Whether its text is neither in Rafter's folder nor in its own file. */
    public boolean atRisk() {
        return (kept == null || !kept.text().equals(text.get()))
                && (file().isEmpty() || unsaved() || !fileTrouble.get().isEmpty());
    }

    /** The text before the last replacement, which an editor that opens afterwards can still go back to. */
    public Optional<String> replaced() {
        return replaced;
    }

    /** Records what the file holds now. */
    public void savedAs(Path file, String written) {
        change(old -> old.withFile(file, written));
        rival.set(Optional.empty());
        fileTrouble.set("");
    }

    /** Follows the file, unless that would overwrite changes made here. */
    public void fileHolds(String found) {
        if (found.isBlank() && !found.equals(notes.get().saved())) {
            fileFailed(Messages.get("editor.file.empty", file().orElseThrow()));
            return;
        }
        missedOnce = false;
        fileTrouble.set("");
        if (found.equals(notes.get().saved())) {
            rival.set(Optional.empty());
        } else if (unsaved() && !found.equals(text.get())) {
            rival.set(Optional.of(found));
        } else {
            replace(found);
            savedAs(file().orElseThrow(), found);
        }
    }

    /** Many editors empty or remove a file for a moment as they save it, so the first time says nothing. */
    void fileFailed(String why) {
        if (missedOnce) {
            fileTrouble.set(why);
        }
        missedOnce = true;
    }

    void replace(String other) {
        if (!other.equals(text.get())) {
            replaced = Optional.of(text.get());
            text.set(other);
        }
    }

    KernelFolder.Entry entry() {
        return new KernelFolder.Entry(text.get(), notes.get());
    }

    /** What the folder held at the last look; null before the first. */
    KernelFolder.@Nullable Entry kept() {
        return kept;
    }

    boolean isKept() {
        return entry().equals(kept);
    }

    /** Takes over what another window wrote, unless there have been changes here since {@code sent}. */
    void synced(KernelFolder.Entry sent, KernelFolder.Entry stored) {
        keepTrouble.set("");
        if (entry().equals(sent)) {
            kept = stored;
            notes.set(stored.notes());
            replace(stored.text());
        } else {
            kept = sent;
        }
    }

    void keepFailed(String why) {
        keepTrouble.set(why);
    }
}
