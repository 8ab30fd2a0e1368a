package dev.rafter.worker.own.state;

import dev.rafter.api.Setup;
import dev.rafter.api.Team;
import dev.rafter.worker.subject.KernelLoader;
import java.io.PrintStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.temporal.TemporalAccessor;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.Nullable;

/** What reflection can see of an object. */
final class Members {
    /** Values that never change, and tools that are as good after a run as before. */
    private static final List<Class<?>> INERT = List.of(
            String.class,
            Integer.class,
            Long.class,
            Double.class,
            Float.class,
            Short.class,
            Byte.class,
            Character.class,
            Boolean.class,
            BigInteger.class,
            BigDecimal.class,
            Enum.class,
            Class.class,
            MethodHandle.class,
            VarHandle.class,
            MemoryLayout.class,
            Arena.class,
            VectorSpecies.class,
            jdk.incubator.vector.Vector.class,
            jdk.incubator.vector.VectorMask.class,
            jdk.incubator.vector.VectorShuffle.class,
            Setup.class,
            Team.class,
            PrintStream.class,
            Lock.class,
            ReadWriteLock.class,
            Condition.class,
            CyclicBarrier.class,
            Executor.class,
            Thread.class,
            Pattern.class,
            Locale.class,
            TemporalAccessor.class,
            java.util.concurrent.ThreadLocalRandom.class);

    private static final ClassValue<Boolean> IS_INERT = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return type == Object.class
                    || (!isOwn(type) && INERT.stream().anyMatch(each -> each.isAssignableFrom(type)));
        }
    };

    private static final ClassValue<List<Field>> OF_INSTANCE = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return Stream.<Class<?>>iterate(
                            type,
                            each -> each != null && each != Thread.class && each != Enum.class,
                            Class::getSuperclass)
                    .flatMap(each -> Arrays.stream(each.getDeclaredFields()))
                    .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
                    .toList();
        }
    };

    private static final ClassValue<List<Field>> NAMED = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return ofInstance(type).stream()
                    .filter(field -> isOwn(field.getDeclaringClass()) && !field.isSynthetic())
                    .toList();
        }
    };

    private Members() {}

    static boolean isInert(Object object) {
        return IS_INERT.get(object.getClass());
    }

    static boolean isOwn(Class<?> type) {
        return type.getClassLoader() instanceof KernelLoader;
    }

    /** Those that can be read, inherited ones included. */
    static List<Field> ofInstance(Class<?> type) {
        return OF_INSTANCE.get(type);
    }

    /** Those that the user declared. */
    static List<Field> ofNamed(Class<?> type) {
        return NAMED.get(type);
    }

    static List<Field> ofClass(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field ->
                        Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible())
                .toList();
    }

    static @Nullable Object get(Field field, @Nullable Object holder) {
        try {
            return field.get(holder);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }

    static void set(Field field, @Nullable Object holder, @Nullable Object value) {
        try {
            field.set(holder, value);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }

    static boolean isUsable(MemorySegment segment) {
        return segment.scope().isAlive() && segment.isAccessibleBy(Thread.currentThread());
    }
}
