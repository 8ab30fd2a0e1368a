package dev.rafter.worker.count.census;

import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.reflect.Modifier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The room that data takes in HotSpot's heap, with compressed references. */
public final class Sizes {
    public static final int OBJECT_HEADER_BYTES = 12;
    public static final int ARRAY_HEADER_BYTES = 16;
    public static final int REFERENCE_BYTES = 4;

    private Sizes() {}

    public static long aligned(long bytes) {
        return (bytes + 7) & -8;
    }

    public static int of(TypeKind kind) {
        return switch (kind) {
            case DOUBLE, LONG -> 8;
            case SHORT, CHAR -> 2;
            case BYTE, BOOLEAN -> 1;
            default -> 4;
        };
    }

    public static int of(ClassDesc type) {
        return of(TypeKind.from(type));
    }

    /** The instance fields of a library's class, inherited ones included. */
    public static int ofLibraryFields(String internalName) {
        try {
            return ofFields(Class.forName(internalName.replace('/', '.'), false, Sizes.class.getClassLoader()));
        } catch (ClassNotFoundException missing) {
            // The kernel cannot create one either.
            return 0;
        }
    }

    private static int ofFields(@Nullable Class<?> type) {
        return type == null
                ? 0
                : ofFields(type.getSuperclass())
                        + Stream.of(type.getDeclaredFields())
                                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                                .mapToInt(field -> of(TypeKind.from(field.getType())))
                                .sum();
    }
}
