package dev.rafter.files;

import dev.rafter.model.Source;
import dev.rafter.text.Problem;
import dev.rafter.text.Units;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A user's kernel as a file. */
public final class SourceFile {
    /** Refused before it is read. The lab has a tighter limit, in characters. */
    private static final long MOST_BYTES = 1 << 20;

    private SourceFile() {}

    /** Whether a name ends as that of a kernel's source does, in any letter case. */
    public static boolean isNamed(String name) {
        return name.matches("(?is).+" + Source.ENDINGS);
    }

    /** Lines end in a line feed, whatever the editor wrote. */
    public static Source read(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                throw Problem.badInput("files.source.absent", file);
            }
            if (Files.size(file) > MOST_BYTES) {
                throw Problem.badInput("files.source.too-large", file, Units.size((double) MOST_BYTES));
            }
            String text = Files.readString(file).replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
            return new Source(file.getFileName().toString(), text);
        } catch (CharacterCodingException e) {
            throw Problem.badInput("files.source.encoding", file);
        } catch (IOException e) {
            throw Problem.badInput("files.source.unreadable", file);
        }
    }

    /** Writes an edit back with the line ends that the file has, so that version control shows only the edit. */
    public static void rewrite(Path file, String text) {
        try {
            boolean returns = Files.exists(file) && Files.readString(file).contains("\r\n");
            write(file, returns ? text.replace("\n", "\r\n") : text);
        } catch (IOException e) {
            throw Problem.badInput("files.source.unreadable", file);
        }
    }

    public static void write(Path file, String text) {
        AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
    }
}
