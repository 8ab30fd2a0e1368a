package dev.rafter.ui.studies;

import dev.rafter.files.Stamp;
import dev.rafter.files.StudyFile;
import dev.rafter.model.Study;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads and writes studies, and can tell when something else, such as the command line, has written one since. */
final class FileStamps {
    private final Map<Path, Optional<Stamp>> seen = new ConcurrentHashMap<>();

    Study read(Path file) {
        // Taken first, so that a change during the reading counts as unseen.
        Optional<Stamp> stamp = Stamp.of(file);
        Study study = StudyFile.read(file);
        seen.put(file, stamp);
        return study;
    }

    void write(Path file, Study study) {
        StudyFile.write(file, study);
        seen.put(file, Stamp.of(file));
    }

    /** A file that has gone holds nothing that could be lost. */
    boolean changed(Path file) {
        Optional<Stamp> now = Stamp.of(file);
        return now.isPresent() && !now.equals(seen(file));
    }

    Optional<Stamp> seen(Path file) {
        return seen.getOrDefault(file, Optional.empty());
    }

    /** Takes over what an earlier window had seen. */
    void assume(Path file, @Nullable Stamp stamp) {
        seen.put(file, Optional.ofNullable(stamp));
    }
}
