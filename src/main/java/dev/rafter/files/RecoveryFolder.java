package dev.rafter.files;

import dev.rafter.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The copies of unsaved studies, each in a folder of its own. A window holds the lock of its {@link RecoveryCopy}, and
 * the system frees that however the window ends. So a copy whose lock is free has been left behind.
 */
public record RecoveryFolder(Path folder) {
    private static final String SET_ASIDE = "set-aside";

    /** A copy that no window held when it was looked at. */
    public record Left(Path place, RecoveryCopy.Origin origin, Instant written) {}

    /** Newest first. */
    public List<Left> left() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> places = Files.list(folder)) {
            return places.flatMap(place -> look(place).stream())
                    .sorted(Comparator.comparing(Left::written).reversed())
                    .toList();
        } catch (IOException e) {
            throw Problem.failed("keep.recovery.unreadable", folder, AtomicFile.reason(e));
        }
    }

    /** Empty when another window has been quicker. */
    public Optional<RecoveryCopy> claim(Left left) {
        return claim(left.place());
    }

    /** An empty one, for this window. Throws a {@link Problem} when the folder cannot be written. */
    public RecoveryCopy create() {
        Path place = folder.resolve(UUID.randomUUID().toString());
        try {
            return RecoveryCopy.lock(Files.createDirectories(place)).orElseThrow();
        } catch (IOException e) {
            throw Problem.failed("files.write.failed", folder, AtomicFile.reason(e));
        }
    }

    /** Keeps a copy that cannot be read where no window looks for one, and returns where it is now. */
    public Path setAside(RecoveryCopy copy) {
        Path aside = folder.resolve(SET_ASIDE);
        Path to = aside.resolve(copy.place().getFileName() + StudyFile.EXTENSION);
        try {
            Files.createDirectories(aside);
            Files.move(copy.file(), to);
            copy.delete();
            return to;
        } catch (IOException immovable) {
            copy.close();
            return copy.file();
        }
    }

    private static Optional<Left> look(Path place) {
        return claim(place).flatMap(copy -> {
            try (copy) {
                return Optional.of(new Left(
                        place,
                        copy.origin(),
                        Files.getLastModifiedTime(copy.file()).toInstant()));
            } catch (IOException gone) {
                return Optional.empty();
            }
        });
    }

    /** A folder with no study may be one that its window is about to lock, so it is left alone. */
    private static Optional<RecoveryCopy> claim(Path place) {
        Path study = place.resolve(RecoveryCopy.STUDY);
        try {
            Optional<RecoveryCopy> copy = Files.exists(study) ? RecoveryCopy.lock(place) : Optional.empty();
            if (copy.isPresent() && !Files.exists(study)) {
                copy.get().delete();
                return Optional.empty();
            }
            return copy;
        } catch (NoSuchFileException gone) {
            return Optional.empty();
        } catch (IOException e) {
            throw Problem.failed("keep.recovery.unreadable", study, AtomicFile.reason(e));
        }
    }
}
