package dev.rafter.model.json;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import dev.rafter.model.Bytes;
import dev.rafter.model.Check;
import dev.rafter.model.Origins;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads records so that their nullness holds: left to itself, Gson passes null or zero for whatever is absent. */
final class RecordAdapters implements TypeAdapterFactory {
    /** What these types read as when they are absent, or hold an unknown id. */
    private static final Map<Class<?>, Object> ABSENT = Map.of(
            List.class,
            List.of(),
            Set.class,
            Set.of(),
            Map.class,
            Map.of(),
            Bytes.class,
            Bytes.UNKNOWN,
            Origins.class,
            Origins.UNKNOWN,
            Check.class,
            Check.NONE);

    @Override
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
        Class<? super T> raw = type.getRawType();
        if (!raw.isRecord() || raw == Bytes.class) {
            return null;
        }
        return new RecordAdapter<>(gson, raw, gson.getDelegateAdapter(this, type)).nullSafe();
    }

    private static final class RecordAdapter<T> extends TypeAdapter<T> {
        private final Gson gson;
        private final TypeAdapter<T> writer;
        private final List<RecordComponent> components;
        private final Constructor<?> constructor;

        RecordAdapter(Gson gson, Class<?> record, TypeAdapter<T> writer) {
            this.gson = gson;
            this.writer = writer;
            components = List.of(record.getRecordComponents());
            try {
                constructor = record.getDeclaredConstructor(
                        components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new));
            } catch (NoSuchMethodException e) {
                throw new LinkageError("A record always has its canonical constructor", e);
            }
            constructor.setAccessible(true);
        }

        @Override
        public void write(JsonWriter out, T value) throws IOException {
            writer.write(out, value);
        }

        @Override
        @SuppressWarnings("unchecked") // The constructor is T's own.
        public T read(JsonReader in) throws IOException {
            JsonObject json = gson.getAdapter(JsonElement.class).read(in).getAsJsonObject();
            Object[] values = components.stream()
                    .map(component -> value(component, json.get(component.getName())))
                    .toArray();
            try {
                return (T) constructor.newInstance(values);
            } catch (ReflectiveOperationException e) {
                throw new JsonParseException(e);
            }
        }

        private @Nullable Object value(RecordComponent component, @Nullable JsonElement json) {
            Object value = json == null ? null : parse(component.getName(), component.getGenericType(), json);
            if (value != null || component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                return value;
            }
            return Optional.ofNullable(ABSENT.get(component.getType()))
                    .orElseThrow(() -> new BadField(component.getName(), json == null));
        }

        private @Nullable Object parse(String path, Type type, JsonElement json) {
            if (json.isJsonNull()) {
                return null;
            }
            if (type instanceof ParameterizedType generic) {
                if (generic.getRawType() == Map.class ? !json.isJsonObject() : !json.isJsonArray()) {
                    throw new BadField(path, false);
                }
                Type[] arguments = generic.getActualTypeArguments();
                if (generic.getRawType() == Map.class) {
                    return entries(path, (Class<?>) arguments[0], arguments[1], json.getAsJsonObject());
                }
                List<Object> items =
                        items(path, arguments[0], json.getAsJsonArray().asList());
                return generic.getRawType() == Set.class ? Set.copyOf(items) : items;
            }
            try {
                return gson.fromJson(json, type);
            } catch (BadField inner) {
                throw inner.within(path);
            } catch (JsonParseException | IllegalArgumentException | UnsupportedOperationException e) {
                throw (BadField) new BadField(path, false).initCause(e);
            }
        }

        private List<Object> items(String path, Type type, List<JsonElement> json) {
            return IntStream.range(0, json.size())
                    .boxed()
                    .flatMap(index -> Stream.ofNullable(parse(path + "[" + index + "]", type, json.get(index))))
                    .toList();
        }

        private Map<Object, Object> entries(String path, Class<?> keys, Type values, JsonObject json) {
            var entries = new LinkedHashMap<Object, Object>();
            json.asMap().forEach((name, element) -> {
                Object key = keys.isEnum() ? EnumAdapters.constant(keys, name).orElse(null) : name;
                Object value = key == null ? null : parse(path + "." + name, values, element);
                if (key != null && value != null) {
                    entries.put(key, value);
                }
            });
            return entries;
        }
    }
}
