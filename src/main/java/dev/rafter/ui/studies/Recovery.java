package dev.rafter.ui.studies;

import dev.rafter.files.RecoveryCopy;
import dev.rafter.files.RecoveryFolder;
import dev.rafter.files.RecoveryFolder.Left;
import dev.rafter.lab.Notebook;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import dev.rafter.ui.desk.Chores;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Brings back the work of windows that ended without saving, and has this window's own kept for the next. */
public final class Recovery implements AutoCloseable {
    private final Desk desk;
    private final Chores chores;
    private final StudyCommands studies;
    private final Questions questions;
    private final RecoveryFolder folder;
    private final Autosave autosave;
    private final Thread onSignal;
    private final ObjectProperty<Optional<Left>> back = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<List<Left>> waiting = new SimpleObjectProperty<>(List.of());

    private record Found(Left left, RecoveryCopy copy, RecoveryCopy.Origin origin, Study study) {}

    public Recovery(
            Desk desk,
            Chores chores,
            StudyCommands studies,
            Questions questions,
            RecoveryFolder folder,
            Executor front) {
        this.desk = desk;
        this.chores = chores;
        this.studies = studies;
        this.questions = questions;
        this.folder = folder;
        autosave = new Autosave(
                desk.document(),
                desk.jobs(),
                folder,
                studies.stamps(),
                why -> front.execute(() -> tell(Messages.get("keep.recovery.unwritable", why))));
        onSignal = new Thread(() -> {
            desk.shelf().keepNow();
            autosave.flush();
        });
        desk.document().saved().subscribe((_, _) -> back.set(Optional.empty()));
    }

    /** The work that has come back, until it is saved, given up or acknowledged. */
    public ReadOnlyObjectProperty<Optional<Left>> back() {
        return back;
    }

    /** What else was left, newest first. It stays on disk until it has been opened and then saved or discarded. */
    public ReadOnlyObjectProperty<List<Left>> waiting() {
        return waiting;
    }

    /**
     * Opens the work that was left last. If a study is named, it opens the work left on that one or else the study
     * itself. {@code then} runs once nothing more is going to come back unasked.
     */
    public void start(@Nullable Path named, Runnable then) {
        Runtime.getRuntime().addShutdownHook(onSignal);
        Runnable asNamed = () -> {
            if (named != null) {
                studies.open(named);
            }
            then.run();
        };
        chores.submit(
                () -> {
                    List<Left> all = folder.left();
                    return Map.entry(
                            all, all.stream().filter(left -> isOf(left, named)).toList());
                },
                found -> {
                    waiting.set(found.getKey());
                    bringBackOne(found.getValue(), then, asNamed);
                },
                message -> {
                    tell(message);
                    asNamed.run();
                });
    }

    /** Asks about the open study first. */
    public void open(Left left) {
        studies.whenSafe(() -> {
            Study givenUp = desk.study();
            read(left, found -> {
                if (found.isEmpty()) {
                    return;
                }
                if (desk.study().equals(givenUp)) {
                    show(found.get());
                } else {
                    putBack(found.get());
                }
            });
        });
    }

    /** Goes back to the study's file as it was last saved, or to an empty study. */
    public void discard() {
        Document document = desk.document();
        questions.discard(document.name(), () -> {
            Optional<Path> file = document.file().get();
            desk.open(Study.EMPTY, null);
            file.ifPresent(studies::open);
        });
    }

    public void acknowledge() {
        back.set(Optional.empty());
    }

    /** Leaves the other copies for the next start. */
    public void postpone() {
        waiting.set(List.of());
    }

    /** The user has chosen not to save, and the window is closing. */
    public void giveUp() {
        autosave.giveUp();
    }

    @Override
    public void close() {
        autosave.close();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException ending) {
            // It is running already.
        }
    }

    private void bringBackOne(List<Left> candidates, Runnable then, Runnable otherwise) {
        if (candidates.isEmpty()) {
            otherwise.run();
            return;
        }
        Notebook first = desk.document().notebook();
        read(candidates.getFirst(), found -> {
            if (found.isEmpty()) {
                bringBackOne(candidates.subList(1, candidates.size()), then, otherwise);
                return;
            }
            // A large copy takes a while to read, and the user may have begun something else.
            boolean untouched = desk.document().isOpen(first)
                    && !desk.document().unsaved().get()
                    && !desk.runner().running().get();
            if (untouched) {
                show(found.get());
            } else {
                putBack(found.get());
            }
            then.run();
        });
    }

    /** Empty when another window has taken it, or it is damaged. */
    private void read(Left left, Consumer<Optional<Found>> then) {
        waiting.set(waiting.get().stream().filter(other -> !other.equals(left)).toList());
        chores.submit(() -> folder.claim(left).map(copy -> read(left, copy)), then, message -> {
            tell(message);
            then.accept(Optional.empty());
        });
    }

    private Found read(Left left, RecoveryCopy copy) {
        try {
            return new Found(left, copy, copy.origin(), copy.read());
        } catch (Problem damaged) {
            throw Problem.failed("keep.recovery.damaged", name(left), folder.setAside(copy));
        }
    }

    private void show(Found found) {
        Optional<Path> file = found.origin().path();
        file.ifPresent(path -> studies.stamps().assume(path, found.origin().stamp()));
        desk.open(found.study(), file.orElse(null));
        Optional.ofNullable(found.origin().title()).ifPresent(desk.document()::call);
        desk.document().markUnsaved();
        autosave.adopt(found.copy(), found.origin());
        back.set(Optional.of(found.left()));
    }

    private void putBack(Found found) {
        found.copy().close();
        waiting.set(
                Stream.concat(Stream.of(found.left()), waiting.get().stream()).toList());
    }

    /** Opening a study dismisses other notices, and this one would go unread. */
    private void tell(String message) {
        desk.notices().insist(message);
    }

    public static String name(Left left) {
        return Objects.requireNonNullElseGet(left.origin().title(), () -> Messages.get("ui.untitled"));
    }

    private static boolean isOf(Left left, @Nullable Path named) {
        try {
            Optional<Path> file = left.origin().path();
            return named == null || (file.isPresent() && Files.isSameFile(file.get(), named.toAbsolutePath()));
        } catch (IOException absent) {
            return false;
        }
    }
}
