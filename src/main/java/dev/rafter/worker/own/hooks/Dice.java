package dev.rafter.worker.own.hooks;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Seeds the random numbers that a kernel left unseeded, so that every round gets the same data. */
public final class Dice {
    private static final Shared SHARED = new Shared();
    private static final AtomicLong SEEDS = new AtomicLong();

    /** Null unless the JVM has opened {@code java.lang}. The generator offers no way to seed it. */
    private static final @Nullable Field LOCAL_SEED = Arrays.stream(Thread.class.getDeclaredFields())
            .filter(field -> field.getName().equals("threadLocalRandomSeed") && field.trySetAccessible())
            .findAny()
            .orElse(null);

    private Dice() {}

    /** How far each sequence has got. */
    public record Position(long shared, long seeds, long local) {
        public static final Position START = new Position(0x2545F4914F6CL, 0, 1);

        /** {@code ThreadLocalRandom} only repeats itself on the calling thread. */
        public void restore() {
            SHARED.state.set(shared);
            SEEDS.set(seeds);
            ThreadLocalRandom _ = ThreadLocalRandom.current();
            try {
                if (LOCAL_SEED != null) {
                    LOCAL_SEED.setLong(Thread.currentThread(), local);
                }
            } catch (IllegalAccessException e) {
                throw new LinkageError("opened above", e);
            }
        }
    }

    public static Position position() {
        try {
            return new Position(
                    SHARED.state.get(),
                    SEEDS.get(),
                    LOCAL_SEED == null ? 0 : LOCAL_SEED.getLong(Thread.currentThread()));
        } catch (IllegalAccessException e) {
            throw new LinkageError("opened above", e);
        }
    }

    /** For {@link Math#random()}. */
    public static double random() {
        return SHARED.nextDouble();
    }

    public static Random shared() {
        return SHARED;
    }

    /** Each new generator gets another seed, or two arrays filled from two generators would be equal. */
    public static long seed() {
        return SEEDS.incrementAndGet() * 0x9E3779B97F4A7C15L;
    }

    /** The generator that {@link Random} specifies, at the same cost, but with a state that can be read. */
    private static final class Shared extends Random {
        private static final long serialVersionUID = 1;

        final AtomicLong state = new AtomicLong();

        @Override
        protected int next(int bits) {
            return (int) (state.updateAndGet(old -> (old * 0x5DEECE66DL + 11) & ((1L << 48) - 1)) >>> (48 - bits));
        }
    }
}
