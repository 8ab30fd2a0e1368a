package dev.rafter.kernels.input;

import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import dev.rafter.text.Table;
import dev.rafter.text.Units;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The lines of a user's file, and the means to refuse it by name and line. */
public final class Input implements Table.Source {

    /** More would bury the result. */
    private static final int MOST_WARNINGS = 5;

    /** Of a line, with any blank ones before it. A small gzipped file can hold gigabytes of either. */
    static final int MOST_CHARACTERS = 1 << 25;

    private final String name;
    private final byte[] content;
    private final double memoryBytes;
    private final List<String> warnings = new ArrayList<>();
    private int unsaid;
    private @Nullable BufferedReader reader;
    private int line;
    private int sinceText;

    /** A name that ends in {@code .gz} says that the content is gzipped. {@code memoryBytes} is all that a run could have. */
    public Input(String name, byte[] content, double memoryBytes) {
        this.name = name;
        this.content = content;
        this.memoryBytes = memoryBytes;
    }

    /** The next line, without its end or a byte-order mark; null after the last. */
    @Override
    public @Nullable String next() {
        try {
            if (reader == null) {
                InputStream bytes = new ByteArrayInputStream(content);
                reader = new BufferedReader(bounded(gzipped() ? new GZIPInputStream(bytes, 1 << 16) : bytes), 1 << 16);
            }
            String text = reader.readLine();
            if (text == null) {
                return null;
            }
            line++;
            if (!text.isBlank()) {
                sinceText = 0;
            }
            if (text.indexOf(0) >= 0) {
                throw refusal("input.not-text");
            }
            // Files that were joined have a mark each.
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException e) {
            throw refusalAt(0, "input.bad-gzip");
        }
    }

    private Reader bounded(InputStream bytes) {
        return new InputStreamReader(bytes, StandardCharsets.UTF_8) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                if (sinceText > MOST_CHARACTERS) {
                    throw refusalAt(line + 1, "input.endless", MOST_CHARACTERS);
                }
                int count = super.read(buffer, offset, length);
                sinceText += Math.max(0, count);
                return count;
            }
        };
    }

    /** The number of the line that was read last, from 1. */
    public int line() {
        return line;
    }

    /** What to throw for a fault of the line that was read last. The message gives only the cause. */
    public Problem refusal(String key, Object... arguments) {
        return refusalAt(line, key, arguments);
    }

    /** The same for any line. Zero stands for the file as a whole. */
    @Override
    public Problem refusalAt(int number, String key, Object... arguments) {
        return Problem.badInput("input.as-said", placed(number, key, arguments));
    }

    /** Tells the user of something that does not stop the run. Zero stands for the file as a whole. */
    @Override
    public void warn(int number, String key, Object... arguments) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.add(placed(number, key, arguments));
        } else {
            unsaid++;
        }
    }

    public List<String> warnings() {
        var all = new ArrayList<>(warnings);
        if (unsaid > 0) {
            all.add(placed(0, "input.more-warnings", unsaid));
        }
        return all;
    }

    /** Refuses, at the line that was read last, a file whose run would need more memory than there is. */
    @Override
    public void requireRoom(double bytes) {
        if (bytes > memoryBytes) {
            throw refusal("input.too-large", Units.size(bytes), Units.size(memoryBytes));
        }
    }

    private boolean gzipped() {
        return name.toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    private String placed(int number, String key, Object... arguments) {
        String cause = Messages.get(key, arguments);
        return number == 0
                ? Messages.get("input.in-file", name, cause)
                : Messages.get("input.at-line", name, Integer.toString(number), cause);
    }
}
