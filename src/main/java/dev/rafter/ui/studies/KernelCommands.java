package dev.rafter.ui.studies;

import dev.rafter.files.SourceFile;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Chores;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.OwnKernel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Opens, saves, renames and removes the user's kernels. Files are read and written off the JavaFX thread. */
public final class KernelCommands {
    private final Desk desk;
    private final Chores chores;
    private final Choosers choosers;
    private final Questions questions;

    public KernelCommands(Desk desk, Chores chores, Choosers choosers, Questions questions) {
        this.desk = desk;
        this.chores = chores;
        this.choosers = choosers;
        this.questions = questions;
    }

    public void open() {
        choosers.sourceToOpen().ifPresent(this::open);
    }

    /** A file that has been opened before leads to the kernel that it became. */
    public void open(Path file) {
        if (!SourceFile.isNamed(file.toString())) {
            desk.notices().fail(Messages.get("editor.not-source", file));
            return;
        }
        chores.submit(
                () -> SourceFile.read(file),
                source -> desk.shelf()
                        .sync(() -> desk.writing().open(file.toAbsolutePath().normalize(), source)),
                desk.notices()::fail);
    }

    /** Never writes over a change to the file that the user has not seen. */
    public void save(OwnKernel kernel) {
        Path file = kernel.file().orElse(null);
        if (file == null) {
            saveAs(kernel);
            return;
        }
        String text = kernel.text().get();
        String seen = kernel.notes().get().saved();
        chores.submit(
                () -> {
                    Optional<String> unseen = Optional.of(file)
                            .filter(Files::exists)
                            .map(present -> SourceFile.read(present).text())
                            .filter(found -> !found.isBlank() && !found.equals(seen) && !found.equals(text));
                    if (unseen.isEmpty()) {
                        SourceFile.rewrite(file, text);
                    }
                    return unseen;
                },
                unseen -> unseen.ifPresentOrElse(kernel::fileHolds, () -> kernel.savedAs(file, text)),
                desk.notices()::fail);
    }

    public void saveAs(OwnKernel kernel) {
        saveAs(kernel, () -> {});
    }

    public void rename(OwnKernel kernel) {
        if (desk.runner().running().get()) {
            desk.notices().note(Messages.get("editor.rename.running"));
        } else {
            questions.name(
                    kernel.name(),
                    typed -> desk.writing().nameFor(kernel, typed),
                    name -> desk.writing().rename(kernel, name));
        }
    }

    public void remove(OwnKernel kernel) {
        questions.remove(
                kernel.name(), desk.shelf().setAside(), () -> desk.writing().remove(kernel));
    }

    /** Goes on once every text is on disk, or the user has agreed to lose it. */
    public void whenKept(Runnable then) {
        whenKept(Set.of(), then);
    }

    private void whenKept(Set<OwnKernel> givenUp, Runnable then) {
        desk.shelf()
                .sync(() -> desk.shelf().kernels().get().stream()
                        .filter(kernel -> kernel.atRisk() && !givenUp.contains(kernel))
                        .findFirst()
                        .ifPresentOrElse(kernel -> rescue(kernel, givenUp, then), then));
    }

    private void rescue(OwnKernel kernel, Set<OwnKernel> givenUp, Runnable then) {
        if (kernel.keepTrouble().get().isEmpty()) {
            whenKept(givenUp, then);
            return;
        }
        questions.notKept(
                kernel.name(),
                kernel.keepTrouble().get(),
                () -> saveAs(kernel, () -> whenKept(givenUp, then)),
                () -> whenKept(
                        Stream.concat(givenUp.stream(), Stream.of(kernel)).collect(Collectors.toSet()), then));
    }

    private void saveAs(OwnKernel kernel, Runnable then) {
        FileKind kind = kernel.source().isCuda() ? FileKind.CU : kernel.source().isC() ? FileKind.C : FileKind.JAVA;
        choosers.toSave(kind, kernel.name())
                .ifPresent(chosen -> new Endings(chores, questions, desk.notices()).add(chosen, kind, file -> {
                    String text = kernel.text().get();
                    chores.submit(
                            () -> {
                                SourceFile.write(file, text);
                                return file;
                            },
                            written -> {
                                kernel.savedAs(written, text);
                                then.run();
                            },
                            desk.notices()::fail);
                }));
    }
}
