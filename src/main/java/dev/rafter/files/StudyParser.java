package dev.rafter.files;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import dev.rafter.model.Pruning;
import dev.rafter.model.Study;
import dev.rafter.model.json.BadField;
import dev.rafter.model.json.Json;
import dev.rafter.text.Problem;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;

/**
 * Reads a study in two passes. The first finds the format number, wherever it stands, so that a study from a newer
 * Rafter is never called damaged for what its fields hold.
 */
final class StudyParser {
    static final int MOST_DEPTH = 64;

    private final String name;
    private final byte[] content;

    StudyParser(String name, byte[] content) {
        this.name = name;
        this.content = content;
    }

    Study parse() throws IOException {
        int format = format();
        if (format > Study.FORMAT) {
            throw Problem.badInput("files.read.newer", name, String.valueOf(format), Study.FORMAT);
        }
        try {
            Study study = Json.GSON.getAdapter(Study.class).read(reader());
            new StudyCheck(name).check(study);
            return Pruning.withoutDanglingIds(study);
        } catch (BadField field) {
            throw Problem.badInput(
                    field.missing() ? "files.damaged.missing" : "files.damaged.malformed", name, field.path());
        }
    }

    private int format() throws IOException {
        JsonReader in = reader();
        boolean begun = false;
        boolean ended = false;
        try {
            if (in.peek() != JsonToken.BEGIN_OBJECT) {
                throw Problem.badInput("files.read.not-study", name);
            }
            begun = true;
            int format = 0;
            in.beginObject();
            while (in.hasNext()) {
                if (in.nextName().equals("format")) {
                    format = in.nextInt();
                } else {
                    skip(in, 1);
                }
            }
            in.endObject();
            ended = true;
            if (in.peek() != JsonToken.END_DOCUMENT || format < 1) {
                throw Problem.badInput("files.read.not-study", name);
            }
            return format;
        } catch (NumberFormatException | IllegalStateException e) {
            throw Problem.badInput("files.read.not-study", name);
        } catch (CharacterCodingException e) {
            throw Problem.badInput("files.read.not-text", name);
        } catch (EOFException | MalformedJsonException e) {
            if (!begun) {
                throw Problem.badInput(e instanceof EOFException ? "files.read.empty" : "files.read.not-study", name);
            }
            if (ended) {
                throw Problem.badInput("files.read.trailing", name);
            }
            throw e instanceof EOFException || !endsWithBrace()
                    ? Problem.badInput("files.read.truncated", name)
                    : Problem.badInput("files.read.syntax", name, in.getPath().replace("$.", ""));
        }
    }

    /** {@link JsonReader#skipValue} would neither check the strings nor say where it stopped. */
    private void skip(JsonReader in, int depth) throws IOException {
        if (depth > MOST_DEPTH) {
            throw Problem.badInput("files.read.too-deep", name, MOST_DEPTH);
        }
        switch (in.peek()) {
            case BEGIN_OBJECT -> {
                in.beginObject();
                while (in.hasNext()) {
                    var _ = in.nextName();
                    skip(in, depth + 1);
                }
                in.endObject();
            }
            case BEGIN_ARRAY -> {
                in.beginArray();
                while (in.hasNext()) {
                    skip(in, depth + 1);
                }
                in.endArray();
            }
            case STRING -> {
                var _ = in.nextString();
            }
            default -> in.skipValue();
        }
    }

    private boolean endsWithBrace() {
        int last = content.length - 1;
        while (Character.isWhitespace(content[last])) {
            last--;
        }
        return content[last] == '}';
    }

    private JsonReader reader() {
        var in = new JsonReader(
                new InputStreamReader(new ByteArrayInputStream(content), StandardCharsets.UTF_8.newDecoder()));
        in.setStrictness(Strictness.STRICT);
        return in;
    }
}
