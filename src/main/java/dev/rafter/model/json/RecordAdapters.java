package dev.rafter.model.json;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import com.google.gson.stream.MalformedJsonException;
import dev.rafter.model.Bytes;
import dev.rafter.model.Check;
import dev.rafter.model.Origins;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads records so that their nullness holds: left to itself, Gson passes null or zero for whatever is absent. A record
 * that cannot do without an unknown id, such as a cache at level {@code L4}, reads as null and is left out of its list.
 */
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
        private final List<String> names;
        private final List<Type> types;
        private final List<Boolean> required;
        private final Constructor<?> constructor;

        RecordAdapter(Gson gson, Class<?> record, TypeAdapter<T> writer) {
            this.gson = gson;
            this.writer = writer;
            components = List.of(record.getRecordComponents());
            names = components.stream().map(RecordComponent::getName).toList();
            types = components.stream().map(RecordComponent::getGenericType).toList();
            required = components.stream()
                    .map(component -> !component.getAnnotatedType().isAnnotationPresent(Nullable.class))
                    .toList();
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

        /** Reads as it goes: a tree of a large study would take many times the memory of its records. */
        @Override
        @SuppressWarnings("unchecked") // The constructor is T's own.
        public @Nullable T read(JsonReader in) throws IOException {
            @Nullable Object[] values = new Object[names.size()];
            boolean unknownSort = false;
            in.beginObject();
            while (in.hasNext()) {
                int index = names.indexOf(in.nextName());
                if (index < 0 || in.peek() == JsonToken.NULL) {
                    in.skipValue();
                    continue;
                }
                values[index] = value(names.get(index), types.get(index), in);
                unknownSort |= values[index] == null
                        && required.get(index)
                        && !ABSENT.containsKey(components.get(index).getType());
            }
            in.endObject();
            if (unknownSort) {
                return null;
            }
            for (int index = 0; index < values.length; index++) {
                if (values[index] == null && required.get(index)) {
                    values[index] = ABSENT.get(components.get(index).getType());
                    if (values[index] == null) {
                        throw new BadField(names.get(index), true);
                    }
                }
            }
            try {
                return (T) constructor.newInstance(values);
            } catch (ReflectiveOperationException e) {
                throw new JsonParseException(e);
            }
        }

        private @Nullable Object value(String path, Type type, JsonReader in) throws IOException {
            try {
                if (in.peek() == JsonToken.NULL) {
                    in.nextNull();
                    return null;
                }
                if (type instanceof ParameterizedType generic) {
                    Type[] arguments = generic.getActualTypeArguments();
                    if (generic.getRawType() == Map.class) {
                        return entries(path, (Class<?>) arguments[0], arguments[1], in);
                    }
                    List<Object> items = items(path, arguments[0], in);
                    return generic.getRawType() == Set.class ? Set.copyOf(items) : items;
                }
                return gson.getAdapter(TypeToken.get(type)).read(in);
            } catch (BadField inner) {
                throw type instanceof ParameterizedType ? inner : inner.within(path);
            } catch (JsonParseException
                    | MalformedJsonException
                    | IllegalArgumentException
                    | IllegalStateException
                    | UnsupportedOperationException e) {
                throw (BadField) new BadField(path, false).initCause(e);
            }
        }

        private List<Object> items(String path, Type type, JsonReader in) throws IOException {
            var items = new ArrayList<Object>();
            in.beginArray();
            for (int index = 0; in.hasNext(); index++) {
                Object item = value(path + "[" + index + "]", type, in);
                if (item != null) {
                    items.add(item);
                }
            }
            in.endArray();
            return items;
        }

        private Map<Object, Object> entries(String path, Class<?> keys, Type values, JsonReader in) throws IOException {
            var entries = new LinkedHashMap<Object, Object>();
            in.beginObject();
            while (in.hasNext()) {
                String name = in.nextName();
                Object key = keys.isEnum() ? EnumAdapters.constant(keys, name).orElse(null) : name;
                if (key == null) {
                    in.skipValue();
                    continue;
                }
                Object value = value(path + "." + name, values, in);
                if (value != null) {
                    entries.put(key, value);
                }
            }
            in.endObject();
            return entries;
        }
    }
}
