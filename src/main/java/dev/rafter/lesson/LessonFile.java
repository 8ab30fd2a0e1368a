package dev.rafter.lesson;

import dev.rafter.text.Problem;
import dev.rafter.text.Units;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** A lecturer's lesson as a file. */
public final class LessonFile {
    /** Some fifty times the length of a built-in lesson. It is refused before it is read. */
    private static final long MOST_BYTES = 256 << 10;

    private LessonFile() {}

    public static boolean isNamed(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".lesson");
    }

    public static Lesson read(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                throw Problem.badInput("lesson.file.unreadable", file);
            }
            if (Files.size(file) > MOST_BYTES) {
                throw Problem.badInput("lesson.file.too-large", file, Units.size((double) MOST_BYTES));
            }
            return LessonParser.parse(String.valueOf(file.getFileName()), Files.readString(file));
        } catch (CharacterCodingException e) {
            throw Problem.badInput("lesson.file.encoding", file);
        } catch (IOException e) {
            throw Problem.badInput("lesson.file.unreadable", file);
        }
    }
}
