package dev.rafter.kernels.gpu;

import java.util.function.IntConsumer;
import java.util.function.Predicate;

/**
 * One block of threads, which a declaration takes through its source in step: every call stands for one statement, made
 * by all the threads that are active. A statement is named by a snippet that occurs once in the source, outside comments.
 */
public interface Simt {
    /** The most that one thread can load or store with one instruction. */
    int WIDE_BYTES = 16;

    /** {@code threadIdx}. */
    record Lane(int x, int y) {}

    /** An index into an array, for each thread. */
    @FunctionalInterface
    interface Index {
        int of(Lane thread);
    }

    /** An array that starts on a sector, and in the first bank. */
    interface Array {
        void load(String snippet, Index index);

        void store(String snippet, Index index);

        /** The same array, indexed and accessed in units of {@link #WIDE_BYTES}. */
        Array wide();

        /** The same array, of {@code int}. */
        Array ints();
    }

    /** {@code blockIdx.x}. */
    int blockX();

    /** {@code blockIdx.y}, as if the grid were launched whole. */
    int blockY();

    Array global(String name);

    Array shared(String name);

    /** Instructions that work on the data. A fused multiply-add is one, and so is a shuffle; addressing is left out. */
    void compute(int instructions);

    /** So many calls of a function in one statement. Their instructions are not to be declared with {@link #compute} too. */
    void evaluate(String snippet, Elementary function, int calls);

    /** Runs {@code body} for the threads that meet the condition. */
    void when(String snippet, Predicate<Lane> condition, Runnable body);

    /** A loop from 0 whose rounds are alike, except perhaps the last. Of a long one, only a sample is run. */
    void loop(int rounds, IntConsumer body);
}
