package dev.rafter.cli;

import com.google.gson.JsonObject;
import dev.rafter.model.Study;
import dev.rafter.model.json.Json;
import java.util.List;

/** The JSON of a command that measures nothing: one list, under the same format number as a study. */
final class Listing {
    private Listing() {}

    static String json(String name, List<? extends Record> entries) {
        var document = new JsonObject();
        document.addProperty("format", Study.FORMAT);
        document.add(name, Json.GSON.toJsonTree(entries));
        return Json.GSON.newBuilder().setPrettyPrinting().create().toJson(document);
    }
}
