package dev.rafter.files;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import dev.rafter.model.Markup;
import dev.rafter.model.Study;
import dev.rafter.model.json.Json;
import dev.rafter.text.Problem;
import dev.rafter.text.Units;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The {@code .rafter} file. Whatever goes wrong is a {@link Problem} that names the file and the cause. */
public final class StudyFile {
    /** With its dot. */
    public static final String EXTENSION = ".rafter";

    /** Room for 20,000 runs with their samples and counts. */
    static final int MOST_BYTES = 512 << 20;

    private StudyFile() {}

    /** Never changes the file. */
    public static Study read(Path file) {
        try {
            return new StudyParser(file.toString(), content(file)).parse();
        } catch (NoSuchFileException e) {
            throw Problem.badInput("files.read.missing", file);
        } catch (AccessDeniedException e) {
            throw Problem.badInput("files.read.denied", file);
        } catch (IOException e) {
            throw Problem.badInput("files.read.failed", file, AtomicFile.reason(e));
        } catch (OutOfMemoryError e) {
            throw Problem.failed("files.read.no-memory", file);
        }
    }

    public static void write(Path file, Study study) {
        // It could not be opened again.
        if (study.markups().values().stream()
                .anyMatch(markup -> markup.annotations().size() > Markup.MOST_ANNOTATIONS)) {
            throw Problem.failed("compare.write.too-many", file, Markup.MOST_ANNOTATIONS);
        }
        var content = new ByteArrayOutputStream();
        try (var text = new PrintWriter(content, false, StandardCharsets.UTF_8)) {
            print(study, text);
            text.write('\n');
        }
        if (content.size() > MOST_BYTES) {
            throw Problem.failed("files.write.too-large", file, Units.size(MOST_BYTES));
        }
        AtomicFile.write(file, content.toByteArray());
    }

    /** Indented, with no line break at the end. */
    public static String toJson(Study study) {
        var text = new StringWriter();
        print(study, text);
        return text.toString();
    }

    private static void print(Study study, Writer text) {
        var writer = new JsonWriter(text);
        writer.setFormattingStyle(FormattingStyle.PRETTY);
        Json.GSON.toJson(study, Study.class, writer);
    }

    private static byte[] content(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw Problem.badInput("files.read.folder", file);
        }
        // A pipe has no size, so the reading is limited too.
        if (Files.size(file) <= MOST_BYTES) {
            try (InputStream in = Files.newInputStream(file)) {
                byte[] content = in.readNBytes(MOST_BYTES);
                if (in.read() < 0) {
                    return content;
                }
            }
        }
        throw Problem.badInput("files.read.too-large", file, Units.size(MOST_BYTES));
    }
}
