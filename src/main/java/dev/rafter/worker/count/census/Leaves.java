package dev.rafter.worker.count.census;

import java.util.Comparator;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.stream.BaseStream;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * A parallel stream's elements, split exactly as the library would split them. It stops at about four pieces for each
 * thread of its pool, and one thread then does all of such a leaf.
 */
class Leaves<T, S extends Spliterator<T>> implements Spliterator<T> {
    final S elements;

    /** Runs a leaf, and measures it. */
    final Consumer<Runnable> meter;

    private Leaves(S elements, Consumer<Runnable> meter) {
        this.elements = elements;
        this.meter = meter;
    }

    /** The same elements, in a stream of the same type. */
    static BaseStream<?, ?> measured(BaseStream<?, ?> stream, Consumer<Runnable> meter) {
        return switch (stream) {
            case IntStream ints -> StreamSupport.intStream(new Ints(ints.spliterator(), meter), true);
            case LongStream longs -> StreamSupport.longStream(new Longs(longs.spliterator(), meter), true);
            case DoubleStream doubles -> StreamSupport.doubleStream(new Doubles(doubles.spliterator(), meter), true);
            default -> StreamSupport.stream(of(stream.spliterator(), meter), true);
        };
    }

    private static <T> Spliterator<T> of(Spliterator<T> elements, Consumer<Runnable> meter) {
        return new Leaves<>(elements, meter);
    }

    @Override
    public @Nullable Spliterator<T> trySplit() {
        Spliterator<T> half = elements.trySplit();
        return half == null ? null : of(half, meter);
    }

    @Override
    public void forEachRemaining(Consumer<? super T> action) {
        meter.accept(() -> elements.forEachRemaining(action));
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        return elements.tryAdvance(action);
    }

    @Override
    public long estimateSize() {
        return elements.estimateSize();
    }

    @Override
    public int characteristics() {
        return elements.characteristics();
    }

    @Override
    public @Nullable Comparator<? super T> getComparator() {
        return elements.getComparator();
    }

    private abstract static class Numbers<T, C, S extends Spliterator.OfPrimitive<T, C, S>> extends Leaves<T, S>
            implements Spliterator.OfPrimitive<T, C, S> {
        Numbers(S elements, Consumer<Runnable> meter) {
            super(elements, meter);
        }

        abstract S over(S half);

        @Override
        public @Nullable S trySplit() {
            S half = elements.trySplit();
            return half == null ? null : over(half);
        }

        @Override
        public void forEachRemaining(C action) {
            meter.accept(() -> elements.forEachRemaining(action));
        }

        @Override
        public boolean tryAdvance(C action) {
            return elements.tryAdvance(action);
        }
    }

    private static final class Ints extends Numbers<Integer, IntConsumer, Spliterator.OfInt>
            implements Spliterator.OfInt {
        Ints(Spliterator.OfInt elements, Consumer<Runnable> meter) {
            super(elements, meter);
        }

        @Override
        Spliterator.OfInt over(Spliterator.OfInt half) {
            return new Ints(half, meter);
        }
    }

    private static final class Longs extends Numbers<Long, LongConsumer, Spliterator.OfLong>
            implements Spliterator.OfLong {
        Longs(Spliterator.OfLong elements, Consumer<Runnable> meter) {
            super(elements, meter);
        }

        @Override
        Spliterator.OfLong over(Spliterator.OfLong half) {
            return new Longs(half, meter);
        }
    }

    private static final class Doubles extends Numbers<Double, DoubleConsumer, Spliterator.OfDouble>
            implements Spliterator.OfDouble {
        Doubles(Spliterator.OfDouble elements, Consumer<Runnable> meter) {
            super(elements, meter);
        }

        @Override
        Spliterator.OfDouble over(Spliterator.OfDouble half) {
            return new Doubles(half, meter);
        }
    }
}
