package dev.rafter.cli;

import dev.rafter.files.SourceFile;
import dev.rafter.lab.Lab;
import dev.rafter.model.KernelInfo;
import dev.rafter.text.Problem;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Tells the name of a user's file from that of a built-in kernel. */
final class KernelFile {
    private KernelFile() {}

    /** Empty for {@code KERNEL[:STEP]}. A path that cannot be a kernel's source throws a {@link Problem}. */
    static Optional<Path> named(String typed) {
        // No kernel or step has one of these in its name.
        if (!typed.matches("(?s).*[./\\\\].*")) {
            return Optional.empty();
        }
        Path file;
        try {
            file = Path.of(typed);
        } catch (InvalidPathException e) {
            throw Problem.badInput("cli.file.bad-name", typed, e.getReason());
        }
        if (Files.isDirectory(file)) {
            throw Problem.badInput("cli.file.folder", typed);
        }
        if (!SourceFile.isNamed(typed)) {
            throw Problem.badInput("cli.file.ending", typed);
        }
        return Optional.of(file);
    }

    /** For a file that a built-in kernel reads, given in the place of that kernel: says how to run it. */
    static void refuseData(String typed, Lab lab) throws InterruptedException {
        // A .txt file is as likely to be a source that an editor has renamed.
        if (!typed.contains(".")
                || SourceFile.isNamed(typed)
                || typed.toLowerCase(Locale.ROOT).endsWith(".txt")) {
            return;
        }
        List<String> readers = lab.inventory().kernels().stream()
                .filter(kernel -> kernel.reads() != null && kernel.reads().suits(typed))
                .map(KernelInfo::id)
                .toList();
        if (!readers.isEmpty()) {
            throw typed.startsWith(KernelInfo.Reads.INPUT + "=")
                    ? Problem.badInput("cli.usage.bare-setting", typed)
                    : Problem.badInput("cli.file.data", typed, String.join(", ", readers), readers.getFirst());
        }
    }

    /** For a word that names no built-in kernel: says so if it is a folder, or a file without its ending. */
    static void refuseNearMiss(String typed) {
        for (String ending : List.of(".java", ".c", ".cu")) {
            if (new File(typed + ending).isFile()) {
                throw Problem.badInput("cli.file.meant", typed, typed + ending);
            }
        }
        if (new File(typed).exists()) {
            throw Problem.badInput(new File(typed).isDirectory() ? "cli.file.folder" : "cli.file.ending", typed);
        }
    }
}
