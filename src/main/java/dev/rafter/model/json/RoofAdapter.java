package dev.rafter.model.json;

import com.google.gson.JsonDeserializationContext;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonSerializationContext;
import com.google.gson.JsonSerializer;
import dev.rafter.model.Roof;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** Tells the two kinds of roof apart by a {@code kind} field. A roof of an unknown sort reads as null. */
final class RoofAdapter implements JsonSerializer<Roof>, JsonDeserializer<Roof> {
    @Override
    public JsonElement serialize(Roof roof, Type type, JsonSerializationContext context) {
        var json = new JsonObject();
        json.addProperty("kind", roof instanceof Roof.Compute ? "compute" : "memory");
        json.asMap()
                .putAll(context.serialize(roof, roof.getClass())
                        .getAsJsonObject()
                        .asMap());
        return json;
    }

    @Override
    public @Nullable Roof deserialize(JsonElement json, Type type, JsonDeserializationContext context) {
        JsonObject fields = json.getAsJsonObject();
        if (!fields.has("kind")) {
            throw new BadField("kind", true);
        }
        return switch (fields.get("kind").getAsString()) {
            case "compute" -> context.deserialize(json, Roof.Compute.class);
            case "memory" -> context.deserialize(json, Roof.Memory.class);
            default -> null;
        };
    }
}
