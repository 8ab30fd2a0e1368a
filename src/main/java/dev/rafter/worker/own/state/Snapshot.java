package dev.rafter.worker.own.state;

import dev.rafter.worker.own.hooks.Dice;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.Buffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kernel's data at one moment, which can be put back in place. That is far quicker than most constructors, keeps the
 * data at its addresses, and is the only way for final static fields that does not lose the compiled code.
 */
public final class Snapshot {
    private final List<Part> parts = new ArrayList<>();
    private final List<BooleanSupplier> spent = new ArrayList<>();
    private final Dice.Position dice = Dice.position();
    private boolean complete = true;

    private interface Part {
        boolean changed();

        void restore();
    }

    /** {@code copy} is null for an array of zeros, which is what most large outputs start as. */
    private record Elements(Object array, @Nullable Object copy) implements Part {
        @Override
        public boolean changed() {
            if (array instanceof Object[] now && copy instanceof Object[] then) {
                return Arrays.mismatch(now, then, (a, b) -> same(a, b) ? 0 : 1) >= 0;
            }
            return copy == null ? !Primitives.isBlank(array) : !Objects.deepEquals(array, copy);
        }

        @Override
        public void restore() {
            if (copy == null) {
                Primitives.clear(array);
            } else {
                System.arraycopy(copy, 0, array, 0, Array.getLength(array));
            }
        }
    }

    private record Variable(
            Field field, @Nullable Object holder, @Nullable Object value) implements Part {
        @Override
        public boolean changed() {
            Object now = Members.get(field, holder);
            return field.getType().isPrimitive() ? !Objects.equals(now, value) : !same(now, value);
        }

        @Override
        public void restore() {
            Members.set(field, holder, value);
        }
    }

    private record Memory(MemorySegment segment, MemorySegment copy) implements Part {
        @Override
        public boolean changed() {
            return segment.mismatch(copy) >= 0;
        }

        @Override
        public void restore() {
            segment.copyFrom(copy);
        }
    }

    private record Window(Buffer buffer, int position, int limit) implements Part {
        @Override
        public boolean changed() {
            return buffer.position() != position || buffer.limit() != limit;
        }

        @Override
        public void restore() {
            buffer.limit(limit).position(position);
        }
    }

    public Snapshot(Roots roots) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        var waiting = new ArrayDeque<Object>();
        Consumer<@Nullable Object> reach = object -> {
            if (object != null) {
                watch(object);
                if (!Members.isInert(object) && seen.add(object)) {
                    waiting.add(object);
                }
            }
        };
        roots.classes().forEach(type -> keep(Members.ofClass(type), null, reach));
        drain(waiting, reach);
        // Setting up again would not renew what a static field holds, so that is no reason for it.
        complete = true;
        reach.accept(roots.instance());
        roots.named().values().forEach(reach);
        drain(waiting, reach);
    }

    private void drain(Deque<Object> waiting, Consumer<@Nullable Object> reach) {
        while (!waiting.isEmpty()) {
            keep(waiting.remove(), reach);
        }
    }

    /** False when the instance or an argument holds an object whose state cannot be read, such as a stream or a latch. */
    public boolean complete() {
        return complete;
    }

    /** Whether a pool has since been shut down, a thread or a latch has run out, or an arena closed, none of which can be undone. */
    public boolean spent() {
        return spent.stream().anyMatch(BooleanSupplier::getAsBoolean);
    }

    /** Called after one whole run: what that left alone, the next will too, so it need not pass through the caches. */
    public void forgetUnchanged() {
        parts.removeIf(part -> !part.changed());
    }

    public void restore() {
        parts.forEach(Part::restore);
        dice.restore();
    }

    private void watch(Object object) {
        if (object instanceof ExecutorService pool && !pool.isShutdown()) {
            spent.add(pool::isShutdown);
        } else if (object instanceof CountDownLatch latch && latch.getCount() > 0) {
            spent.add(() -> latch.getCount() == 0);
        } else if (object instanceof Thread thread && thread.getState() != Thread.State.TERMINATED) {
            spent.add(() -> thread.getState() == Thread.State.TERMINATED);
        }
    }

    private void keep(Object object, Consumer<@Nullable Object> reach) {
        Class<?> type = object.getClass();
        if (object instanceof Object[] array) {
            parts.add(new Elements(array, array.clone()));
            Arrays.asList(array).forEach(reach);
        } else if (type.isArray()) {
            parts.add(new Elements(object, Primitives.isBlank(object) ? null : Primitives.copy(object)));
        } else if (object instanceof MemorySegment segment) {
            if (Members.isUsable(segment) && !segment.isReadOnly()) {
                parts.add(new Memory(
                        segment, Arena.ofAuto().allocate(segment.byteSize()).copyFrom(segment)));
                spent.add(() -> !segment.scope().isAlive());
            }
        } else if (object instanceof Buffer buffer && (buffer.isDirect() || buffer.hasArray())) {
            keep(MemorySegment.ofBuffer(buffer.duplicate().clear()), reach);
            parts.add(new Window(buffer, buffer.position(), buffer.limit()));
        } else if (Members.isOwn(type) || isPlainData(object)) {
            complete &= !(object instanceof Future);
            keep(Members.ofInstance(type), object, reach);
        } else {
            complete = false;
        }
    }

    /** The JDK's collections, counters and generators. Their fields can be read where the JVM has opened their package. */
    private static boolean isPlainData(Object object) {
        Class<?> type = object.getClass();
        Class<?> host = type.getNestHost();
        return type.getModule().isOpen(type.getPackageName(), Snapshot.class.getModule())
                && (type.getPackageName().equals("java.util.concurrent.atomic")
                        || host.getName().equals("java.util.ImmutableCollections")
                        || Stream.of(
                                        Collection.class,
                                        Map.class,
                                        RandomGenerator.class,
                                        BitSet.class,
                                        StringBuilder.class,
                                        Comparator.class)
                                .anyMatch(kind -> kind.isInstance(object) || kind.isAssignableFrom(host)));
    }

    private void keep(List<Field> fields, @Nullable Object holder, Consumer<@Nullable Object> reach) {
        for (Field field : fields) {
            Object value = Members.get(field, holder);
            if (!Modifier.isFinal(field.getModifiers())) {
                parts.add(new Variable(field, holder, value));
            }
            if (!field.getType().isPrimitive()) {
                reach.accept(value);
            }
        }
    }

    @SuppressWarnings(
            "ReferenceEquality") // An equal object in another place is a change, and equals() is the user's code.
    private static boolean same(@Nullable Object first, @Nullable Object second) {
        return first == second;
    }
}
