package dev.rafter.cli;

import dev.rafter.files.AtomicFile;
import dev.rafter.files.StudyFile;
import dev.rafter.model.Study;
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

    /**
     * Adds to the file as it is now, which the window or another command may have changed, and returns all of it.
     *
     * @param earlier the file as it was when the runs took their parents from it
     */
    Study add(Study measured, Study earlier) {
        try {
            Study whole = Additions.merge(read(), measured, earlier);
            StudyFile.write(file, whole);
            return whole;
        } catch (Problem problem) {
            throw rescue(measured, problem);
        }
    }

    Path file() {
        return file;
    }

    Study read() {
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
