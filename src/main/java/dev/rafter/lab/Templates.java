package dev.rafter.lab;

import dev.rafter.model.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** What a new kernel can start from. */
public final class Templates {
    private static final List<String> CPU = List.of("ColumnSums.java", "Distances.java", "Smooth.java", "smooth.c");
    private static final List<String> CUDA = List.of("saxpy.cu", "matmul.cu");

    private Templates() {}

    /** The simplest comes first. */
    public static List<Source> of(boolean gpu) {
        return (gpu ? CUDA : CPU).stream().map(Templates::read).toList();
    }

    /** A built-in CPU step as a kernel of the user's, with these parameters as its defaults. */
    public static Source copy(String kernel, Source step, Map<String, String> params) {
        String text = step.text().replaceFirst("(?m)^package [\\w.]+;\\s*", "");
        for (Map.Entry<String, String> param : params.entrySet()) {
            String call = ".integer(\"" + param.getKey() + "\"";
            text = text.replace(call + ")", call + ", " + param.getValue() + ")");
        }
        String prefix = kernel.replaceAll("\\W", "");
        String capital = prefix.isEmpty() ? "" : prefix.substring(0, 1).toUpperCase(Locale.ROOT) + prefix.substring(1);
        return named(new Source(step.file(), text), capital + step.file());
    }

    /** The source under another file name. A Java class that was named after its file still is, if it can be. */
    public static Source named(Source source, String file) {
        String before = source.file().replaceFirst("\\.java$", "");
        String after = file.replaceFirst("\\.java$", "");
        if (source.isCuda() || source.isC() || !after.matches("\\p{Lu}[\\p{L}\\d_]*")) {
            return new Source(file, source.text());
        }
        String name = Pattern.quote(before);
        return new Source(
                file, source.text().replaceAll("(?<=class )" + name + "\\b|\\b" + name + "(?=\\(|::|\\.\\w)", after));
    }

    private static Source read(String file) {
        try (InputStream in = Objects.requireNonNull(Templates.class.getResourceAsStream("/templates/" + file), file)) {
            return new Source(file, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
