package dev.rafter.protocol;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rafter.model.json.Json;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * Frames messages, one to a line, behind a marker. Whatever else reaches the stream, from a kernel's {@code println}
 * to a JVM warning, has no marker and is only logged.
 */
public final class Wire {
    /** Starts every frame. It is the ASCII record separator, which text does not contain. */
    public static final int MARKER = 0x1e;

    private Wire() {}

    /** The whole frame, with its marker and line end. */
    public static byte[] frame(Object message) {
        var envelope = new JsonObject();
        envelope.add(message.getClass().getSimpleName(), Json.GSON.toJsonTree(message));
        return ((char) MARKER + envelope.toString() + "\n").getBytes(StandardCharsets.UTF_8);
    }

    /** Reads the text between a marker and the end of its line. Empty when that is no message of this family. */
    public static <T> Optional<T> parse(String text, Class<T> family) {
        for (Class<?> type : family.getPermittedSubclasses()) {
            if (text.startsWith("{\"" + type.getSimpleName() + "\":")) {
                var body = JsonParser.parseString(text).getAsJsonObject().get(type.getSimpleName());
                return Optional.of(family.cast(Json.GSON.fromJson(body, type)));
            }
        }
        return Optional.empty();
    }
}
