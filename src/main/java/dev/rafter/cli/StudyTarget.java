package dev.rafter.cli;

import dev.rafter.files.AtomicFile;
import dev.rafter.files.StudyFile;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file of {@code --study}. */
final class StudyTarget {
    private final Path file;
    private final Path rescueFolder;

    /** @throws Problem when the file is damaged or could not be written */
    StudyTarget(Path file, Path rescueFolder) {
        this.file = file;
        this.rescueFolder = rescueFolder;
        AtomicFile.requireWritable(file);
        read();
    }

    /** Adds to the file as it is now, which the window or another command may have changed, and says so. */
    String add(Study measured) {
        try {
            Study whole = read().plus(measured);
            StudyFile.write(file, whole);
            return Messages.get("cli.study.saved", file, whole.runs().size());
        } catch (Problem problem) {
            throw rescue(measured, problem);
        }
    }

    private Study read() {
        return Files.exists(file) ? StudyFile.read(file) : Study.EMPTY;
    }

    private Problem rescue(Study measured, Problem cause) {
        try {
            Path rescued = Files.createTempFile(Files.createDirectories(rescueFolder), "unsaved-", StudyFile.EXTENSION);
            StudyFile.write(rescued, measured);
            return Problem.failed("cli.study.rescued", cause.getMessage(), rescued);
        } catch (IOException | Problem nowhereToWrite) {
            return cause;
        }
    }
}
