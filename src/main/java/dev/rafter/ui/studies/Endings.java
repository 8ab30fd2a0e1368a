package dev.rafter.ui.studies;

import dev.rafter.ui.desk.Chores;
import dev.rafter.ui.desk.Notices;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Completes a file name that was typed without its ending. */
public record Endings(Chores chores, Questions questions, Notices notices) {

    /** The chooser has only confirmed the name as it was typed, so replacing another file needs a question. */
    public void add(Path chosen, FileKind kind, Consumer<Path> then) {
        if (kind.ends(chosen)) {
            then.accept(chosen);
            return;
        }
        Path file = chosen.resolveSibling(chosen.getFileName() + kind.ending());
        chores.submit(
                () -> Files.exists(file),
                exists -> {
                    if (exists) {
                        questions.replace(file, () -> then.accept(file));
                    } else {
                        then.accept(file);
                    }
                },
                notices::fail);
    }
}
