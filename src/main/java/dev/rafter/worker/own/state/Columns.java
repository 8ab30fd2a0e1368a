package dev.rafter.worker.own.state;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.Buffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A kernel's data by name, such as {@code c} or {@code bodies.x}, read in the same way whatever holds it. */
public final class Columns {
    private final Map<String, Column> columns = new LinkedHashMap<>();
    private final Set<String> unreadable = new TreeSet<>();
    private final Set<String> collections = new HashSet<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Iterator<Item>> waiting = new ArrayDeque<>();
    private final Roots roots;
    private final List<ValueLayout> layouts;

    private record Item(Path path, @Nullable Object value) {}

    /** A name, and the class of the object that it is a field of. */
    private final class Path {
        final String name;
        final @Nullable Path parent;
        final @Nullable Class<?> holder;
        final Map<String, Path> children = new HashMap<>();
        final Map<Column.Kind, Column> byKind = new EnumMap<>(Column.Kind.class);

        Path(String name, @Nullable Path parent, @Nullable Class<?> holder) {
            this.name = name;
            this.parent = parent;
            this.holder = holder;
        }

        Path child(String field, @Nullable Class<?> of) {
            return children.computeIfAbsent(field, _ -> new Path(name + "." + field, this, of));
        }

        /** All the nodes of a list or a tree go by the name of the first. */
        Path foldedFor(Class<?> type) {
            for (Path each = this; each.parent != null; each = each.parent) {
                if (type.equals(each.holder)) {
                    return each.parent;
                }
            }
            return this;
        }

        Column column(Class<?> type) {
            return byKind.computeIfAbsent(Column.Kind.of(type), kind -> {
                var column = new Column(kind);
                String free = name;
                for (int number = 2; columns.putIfAbsent(free, column) != null; number++) {
                    free = name + "." + number;
                }
                return column;
            });
        }
    }

    /** {@code layouts} are those through which the kernel's code reads memory segments, which have no type of their own. */
    public Columns(Roots roots, List<ValueLayout> layouts) {
        this.roots = roots;
        this.layouts = layouts;
        roots.named().forEach(this::read);
        Object instance = roots.instance();
        if (instance != null) {
            fields(instance).forEach(field -> read(field.getName(), Members.get(field, instance)));
        }
        for (Class<?> type : roots.classes()) {
            String prefix = type.equals(roots.classes().getFirst())
                    ? ""
                    : type.getName().replaceAll(".*[.$]", "") + ".";
            Members.ofClass(type).forEach(field -> read(prefix + field.getName(), Members.get(field, null)));
        }
    }

    public Map<String, Column> all() {
        return Collections.unmodifiableMap(columns);
    }

    /** The names of objects that may hold state, but do not show it. */
    public Set<String> unreadable() {
        return Collections.unmodifiableSet(unreadable);
    }

    /** Whether a column is, or lies within, something that can grow: a list, a set, a map, a queue or a string builder. */
    public boolean isInCollection(String name) {
        return collections.stream().anyMatch(collection -> (name + ".").startsWith(collection + "."));
    }

    /** Depth first, on a stack of its own, since a linked list can be millions deep. */
    private void read(String name, @Nullable Object root) {
        seen.clear();
        seen.add(roots.instance());
        waiting.push(List.of(new Item(new Path(name, null, null), root)).iterator());
        while (!waiting.isEmpty()) {
            Iterator<Item> items = waiting.pop();
            if (items.hasNext()) {
                Item item = items.next();
                if (items.hasNext()) {
                    waiting.push(items);
                }
                if (item.value() != null) {
                    read(item.path(), item.value());
                }
            }
        }
    }

    private void read(Path path, Object value) {
        Class<?> type = value.getClass();
        if (value instanceof Collection || value instanceof Map || value instanceof Appendable) {
            collections.add(path.name);
        }
        switch (value) {
            case BigInteger number -> path.column(byte.class).addArray(number.toByteArray());
            case BigDecimal number -> read(path, number.doubleValue());
            case DoubleAdder _, DoubleAccumulator _ -> read(path, ((Number) value).doubleValue());
            case Boolean _, Character _ -> path.column(type).add(value);
            case Number number when !Members.isOwn(type) -> path.column(type).add(number);
            case Enum<?> constant -> read(path, constant.name());
            case CharSequence text ->
                path.column(char.class).addArray(text.toString().toCharArray());
            case Object[] array -> each(path, array, () -> Arrays.asList(array).iterator());
            case Object array
            when type.isArray() -> path.column(type.componentType()).addArray(array);
            case MemorySegment segment -> Segments.read(segment, layouts, path::column);
            case Buffer buffer -> {
                unreadable.add(path.name);
                Segments.read(buffer, layouts, path::column);
            }
            case Object own
            when Members.isOwn(type)
                    && !type.getSuperclass().getName().matches("java\\.util\\.\\w*(List|Map|Set|Deque|Queue)") ->
                readFields(path.foldedFor(type), own);
            case Map<?, ?> map -> {
                each(
                        path,
                        map,
                        () -> inOrder(map.keySet()).stream()
                                .flatMap(key -> Stream.of(
                                        new Item(path.child("keys", null), key),
                                        new Item(path.child("values", null), map.get(key))))
                                .iterator());
            }
            case List<?> list -> each(path, list, list::iterator);
            case Collection<?> items ->
                each(
                        path,
                        items,
                        () -> (items instanceof Set || items instanceof java.util.PriorityQueue
                                        ? inOrder(items)
                                        : items)
                                .iterator());
            default -> readHolder(path, value);
        }
    }

    private void readHolder(Path path, Object value) {
        Object content = switch (value) {
            case AtomicBoolean flag -> flag.get();
            case AtomicReference<?> reference -> reference.get();
            case AtomicIntegerArray array ->
                IntStream.range(0, array.length()).map(array::get).toArray();
            case AtomicLongArray array ->
                IntStream.range(0, array.length()).mapToLong(array::get).toArray();
            case AtomicReferenceArray<?> array ->
                IntStream.range(0, array.length()).mapToObj(array::get).toArray();
            case Optional<?> optional -> optional.orElse(null);
            case OptionalDouble optional -> optional.stream().toArray();
            case OptionalInt optional -> optional.stream().toArray();
            case java.util.OptionalLong optional -> optional.stream().toArray();
            case jdk.incubator.vector.Vector<?> vector -> vector.toArray();
            case BitSet bits -> {
                var flags = new boolean[bits.size()];
                bits.stream().forEach(index -> flags[index] = true);
                yield flags;
            }
            default -> {
                if (!Members.isInert(value) && !(value instanceof RandomGenerator)) {
                    unreadable.add(path.name);
                }
                yield null;
            }
        };
        if (content != null && seen.add(value)) {
            read(path, content);
        }
    }

    private void readFields(Path path, Object object) {
        List<Field> fields = fields(object);
        boolean leaf = true;
        var items = new ArrayList<Item>(fields.size());
        for (Field field : fields) {
            leaf &= field.getType().isPrimitive();
            items.add(new Item(path.child(field.getName(), object.getClass()), Members.get(field, object)));
        }
        if (leaf || seen.add(object)) {
            waiting.push(items.iterator());
        }
    }

    private void each(Path path, Object container, Supplier<Iterator<?>> contents) {
        if (seen.add(container)) {
            Iterator<?> elements = contents.get();
            waiting.push(new Iterator<>() {
                @Override
                public boolean hasNext() {
                    return elements.hasNext();
                }

                @Override
                public Item next() {
                    Object element = elements.next();
                    return element instanceof Item item ? item : new Item(path, element);
                }
            });
        }
    }

    /** What a lambda has captured has a name elsewhere, or none that the user would know. */
    private static List<Field> fields(Object object) {
        return object.getClass().isHidden() ? List.of() : Members.ofNamed(object.getClass());
    }

    /** The order of a hash table is no part of a result. */
    private static Collection<?> inOrder(Collection<?> keys) {
        var sorted = new ArrayList<Object>(keys);
        if (sorted.stream().allMatch(Number.class::isInstance)) {
            sorted.sort(Comparator.comparingDouble(key -> ((Number) key).doubleValue())
                    .thenComparingLong(key -> ((Number) key).longValue()));
        } else if (sorted.stream()
                .allMatch(key -> key instanceof String
                        || key instanceof Character
                        || key instanceof Enum
                        || key instanceof Record
                        || key instanceof List)) {
            sorted.sort(Comparator.comparing(Object::toString));
        }
        return sorted;
    }
}
