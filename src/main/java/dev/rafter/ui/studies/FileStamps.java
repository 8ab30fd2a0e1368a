package dev.rafter.ui.studies;

import dev.rafter.files.StudyFile;
import dev.rafter.model.Study;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Reads and writes studies, and can tell when something else, such as the command line, has written one since. */
final class FileStamps {
    private record Stamp(FileTime modified, long size) {}

    private final Map<Path, Optional<Stamp>> seen = new ConcurrentHashMap<>();

    Study read(Path file) {
        // Taken first, so that a change during the reading counts as unseen.
        Optional<Stamp> stamp = stamp(file);
        Study study = StudyFile.read(file);
        seen.put(file, stamp);
        return study;
    }

    void write(Path file, Study study) {
        StudyFile.write(file, study);
        seen.put(file, stamp(file));
    }

    /** A file that has gone holds nothing that could be lost. */
    boolean changed(Path file) {
        Optional<Stamp> now = stamp(file);
        return now.isPresent() && !now.equals(seen.get(file));
    }

    private static Optional<Stamp> stamp(Path file) {
        try {
            return Optional.of(new Stamp(Files.getLastModifiedTime(file), Files.size(file)));
        } catch (IOException unreachable) {
            return Optional.empty();
        }
    }
}
