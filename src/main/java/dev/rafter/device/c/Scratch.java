package dev.rafter.device.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rafter.model.WorkerFiles;
import dev.rafter.text.Problem;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** A private folder for one use of the compiler. Names in it are fixed, so none of a user's reaches a command line. */
final class Scratch implements AutoCloseable {

    private static final int MOST_LOG_BYTES = 1 << 18;

    private final Path folder;

    record Outcome(boolean succeeded, String log) {}

    Scratch() {
        try {
            folder = Files.createTempDirectory(WorkerFiles.prefix() + "c");
        } catch (IOException e) {
            throw Problem.failed("ccode.no-folder", String.valueOf(e.getMessage()));
        }
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    void write(String name, String text) {
        try {
            Files.writeString(file(name), text);
        } catch (IOException e) {
            throw Problem.failed("ccode.no-folder", String.valueOf(e.getMessage()));
        }
    }

    /** The words go to the program as they are, with no shell. One that cannot start has failed. */
    Outcome run(List<String> words) {
        var builder = new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true);
        // Its remarks are told apart by their English words.
        builder.environment().put("LC_ALL", "C");
        // A compiler that is killed leaves its own temporary files.
        builder.environment().put("TMPDIR", folder.toAbsolutePath().toString());
        try {
            Process process = builder.start();
            process.getOutputStream().close();
            try (InputStream out = process.getInputStream()) {
                String log = new String(out.readNBytes(MOST_LOG_BYTES), UTF_8);
                out.transferTo(OutputStream.nullOutputStream());
                return new Outcome(process.onExit().join().exitValue() == 0, log);
            }
        } catch (IOException e) {
            return new Outcome(false, String.valueOf(e.getMessage()));
        }
    }

    /** Windows keeps a library that is loaded, which then stays among the temporary files. */
    @Override
    public void close() {
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            boolean _ = file.delete();
        }
        boolean _ = folder.toFile().delete();
    }
}
