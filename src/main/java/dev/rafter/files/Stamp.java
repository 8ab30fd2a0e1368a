package dev.rafter.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Enough of a file to tell that something has written it since. */
public record Stamp(String modified, long size) {
    /** Empty for a file that is not there, or is out of reach. */
    public static Optional<Stamp> of(Path file) {
        try {
            return Optional.of(new Stamp(Files.getLastModifiedTime(file).toString(), Files.size(file)));
        } catch (IOException unreachable) {
            return Optional.empty();
        }
    }
}
