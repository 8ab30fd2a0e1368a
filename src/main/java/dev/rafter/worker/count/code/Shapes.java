package dev.rafter.worker.count.code;

import dev.rafter.worker.count.census.Sizes;
import dev.rafter.worker.count.trace.Layout;
import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.reflect.AccessFlag;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where the fields of the kernel's classes lie, as HotSpot packs them: behind the header and the inherited ones, the
 * widest first and references last, each in the first gap that fits it.
 */
public final class Shapes {
    /** A class, with its number in the {@link Layout} and the size of an instance. */
    public record Shape(int kind, String family, int bytes) {}

    private final Map<String, ClassModel> models = new TreeMap<>();
    private final Map<String, Shape> shapes = new TreeMap<>();
    private final Map<String, BitSet> occupied = new HashMap<>();
    private final Map<String, Slot> fields = new HashMap<>();
    private final Map<String, Integer> libraryKinds = new HashMap<>();
    private final Layout layout;

    Shapes(Collection<ClassModel> classes, Layout layout) {
        this.layout = layout;
        classes.forEach(model -> models.put(model.thisClass().asInternalName(), model));
        models.keySet().forEach(this::shapeOf);
    }

    public Collection<Shape> all() {
        return shapes.values();
    }

    boolean isOwn(String name) {
        return models.containsKey(name);
    }

    boolean hasSubclasses(String name) {
        return models.keySet().stream().anyMatch(other -> parentOf(other).equals(name));
    }

    /** Null for a library's field. */
    @Nullable
    Slot field(String owner, String name) {
        if (!isOwn(owner)) {
            return null;
        }
        Slot field = fields.get(owner + "." + name);
        return field != null ? field : field(parentOf(owner), name);
    }

    Shape shapeOf(String name) {
        Shape known = shapes.get(name);
        if (known != null) {
            return known;
        }
        String parent = parentOf(name);
        String family = isOwn(parent) ? shapeOf(parent).family() : name;
        var instance = new BitSet();
        instance.set(0, Sizes.OBJECT_HEADER_BYTES + (isOwn(parent) ? 0 : Sizes.ofLibraryFields(parent)));
        instance.or(occupied.getOrDefault(parent, instance));
        List<FieldModel> declared = Objects.requireNonNull(models.get(name)).fields().stream()
                .sorted(Comparator.comparingInt(field -> field.fieldTypeSymbol().isPrimitive() ? -widthOf(field) : 0))
                .toList();
        var statics = new BitSet();
        long staticBase = layout.reserve(
                Long.BYTES * (int) declared.stream().filter(Shapes::isStatic).count());
        for (FieldModel field : declared) {
            String fieldName = field.fieldName().stringValue();
            fields.put(
                    name + "." + fieldName,
                    new Slot(
                            family,
                            fieldName,
                            isStatic(field) ? staticBase : -1,
                            claim(isStatic(field) ? statics : instance, widthOf(field)),
                            widthOf(field),
                            field.flags().has(AccessFlag.VOLATILE)));
        }
        int bytes = (int) Sizes.aligned(instance.length());
        var shape = new Shape(layout.define(name.replace('/', '.'), bytes), family, bytes);
        occupied.put(name, instance);
        shapes.put(name, shape);
        return shape;
    }

    /** A library's object only takes room, which may keep two of the kernel's own off one line. */
    int libraryKind(String name) {
        return libraryKinds.computeIfAbsent(
                name,
                _ -> layout.define(name.replace('/', '.'), (int)
                        Sizes.aligned(Sizes.OBJECT_HEADER_BYTES + Sizes.ofLibraryFields(name))));
    }

    private String parentOf(String name) {
        return Objects.requireNonNull(models.get(name))
                .superclass()
                .orElseThrow()
                .asInternalName();
    }

    private static int claim(BitSet used, int width) {
        int offset = 0;
        while (!used.get(offset, offset + width).isEmpty()) {
            offset += width;
        }
        used.set(offset, offset + width);
        return offset;
    }

    private static boolean isStatic(FieldModel field) {
        return field.flags().has(AccessFlag.STATIC);
    }

    private static int widthOf(FieldModel field) {
        return Sizes.of(field.fieldTypeSymbol());
    }
}
