package dev.rafter.lesson;

import dev.rafter.text.Problem;
import dev.rafter.text.Units;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A lecturer's lesson as a file. */
public final class LessonFile {
    /** Some fifty times the length of a built-in lesson. It is refused before it is read. */
    private static final long MOST_BYTES = 256 << 10;

    private LessonFile() {}

    /** Notepad and TextEdit put an ending of their own after the one that is typed. */
    public static boolean isNamed(String name) {
        return name.matches("(?is).*\\.lesson(\\.txt|\\.rtf)?");
    }

    public static Lesson read(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                throw Problem.badInput("lesson.file.unreadable", file);
            }
            if (Files.size(file) > MOST_BYTES) {
                throw Problem.badInput("lesson.file.too-large", file, Units.size((double) MOST_BYTES));
            }
            String text = Files.readString(file);
            // Rich text, and UTF-16 without its mark, pass for UTF-8.
            if (text.startsWith("{\\rtf") || text.contains("\0")) {
                throw Problem.badInput("lesson.file.encoding", file);
            }
            return LessonParser.parse(String.valueOf(file.getFileName()), text);
        } catch (CharacterCodingException e) {
            throw Problem.badInput("lesson.file.encoding", file);
        } catch (IOException e) {
            throw Problem.badInput("lesson.file.unreadable", file);
        }
    }
}
