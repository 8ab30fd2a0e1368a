package dev.rafter.files;

import dev.rafter.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * Writes a file together with others that it links to, in a folder beside it. If any cannot be written, all stay as they
 * were. Whatever else is in the folder is left alone.
 */
public final class FileWithFolder {
    private final Path folder;
    private final Path staging;
    private final List<String> begun = new ArrayList<>();

    FileWithFolder(Path folder) {
        this.folder = folder;
        staging = folder.resolve(".rafter-" + UUID.randomUUID() + ".tmp");
    }

    /** Any failure is a {@link Problem}. */
    public static void write(Path file, byte[] content, String folderName, Map<String, byte[]> linked) {
        if (linked.isEmpty()) {
            AtomicFile.write(file, content);
            return;
        }
        AtomicFile.requireWritable(file);
        Path folder = file.resolveSibling(folderName);
        boolean fresh = !Files.exists(folder, LinkOption.NOFOLLOW_LINKS);
        if (!fresh && !Files.isDirectory(folder)) {
            throw Problem.badInput("export.folder-taken", file, folder);
        }
        if (!fresh) {
            linked.keySet().forEach(name -> AtomicFile.requireWritable(folder.resolve(name)));
        }
        try {
            try {
                new FileWithFolder(folder).replace(linked, () -> AtomicFile.write(file, content));
            } catch (IOException | RuntimeException failure) {
                if (fresh && Files.isDirectory(folder)) {
                    Files.delete(folder);
                }
                throw failure;
            }
        } catch (IOException e) {
            throw Problem.failed("files.write.failed", file, AtomicFile.reason(e));
        }
    }

    /** Each old file is only renamed until {@code last} has succeeded, so that going back needs no room on the disk. */
    void replace(Map<String, byte[]> files, Runnable last) throws IOException {
        try {
            Files.createDirectories(staging);
            for (var file : files.entrySet()) {
                Files.write(
                        waiting(file.getKey()),
                        file.getValue(),
                        StandardOpenOption.CREATE_NEW,
                        StandardOpenOption.SYNC);
            }
            for (String name : files.keySet()) {
                if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                    Files.move(folder.resolve(name), earlier(name));
                }
                begun.add(name);
                Files.move(waiting(name), folder.resolve(name));
            }
            last.run();
        } catch (IOException | RuntimeException failure) {
            goBack();
            tidy(files.keySet());
            throw failure;
        }
        tidy(files.keySet());
    }

    private void goBack() throws IOException {
        for (String name : begun) {
            if (Files.exists(earlier(name), LinkOption.NOFOLLOW_LINKS)) {
                Files.move(earlier(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.deleteIfExists(folder.resolve(name));
            }
        }
    }

    private void tidy(Set<String> names) throws IOException {
        for (String name : names) {
            Files.deleteIfExists(waiting(name));
            Files.deleteIfExists(earlier(name));
        }
        Files.deleteIfExists(staging);
    }

    private Path waiting(String name) {
        return staging.resolve("new-" + name);
    }

    private Path earlier(String name) {
        return staging.resolve("old-" + name);
    }
}
