package dev.rafter.model.json;

import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import dev.rafter.model.Level;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes constants as ids, {@code machine-slower}, and memory levels as they are. An unknown id reads as null. */
final class EnumAdapters implements TypeAdapterFactory {
    @Override
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
        if (!type.getRawType().isEnum()) {
            return null;
        }
        return new TypeAdapter<T>() {
            @Override
            public void write(JsonWriter out, T value) throws IOException {
                out.value(id(value));
            }

            @Override
            @SuppressWarnings("unchecked") // The constants are those of T's own class.
            public @Nullable T read(JsonReader in) throws IOException {
                return (T) constant(type.getRawType(), in.nextString()).orElse(null);
            }
        }.nullSafe();
    }

    static <E> Optional<E> constant(Class<E> type, String id) {
        String name = id.strip().replace('-', '_');
        for (E constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equalsIgnoreCase(name)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }

    static String id(Object constant) {
        String name = ((Enum<?>) constant).name();
        return constant instanceof Level ? name : name.toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
