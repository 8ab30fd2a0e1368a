package dev.rafter.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An innermost loop of a step, in one invocation, over all threads.
 *
 * @param line the line of its first statement that carries a value round the loop, or else of its first statement
 * @param entries how often it starts
 * @param chains how many floating-point values, scalar or vector, each iteration takes over from the one before
 * @param chainOperations the floating-point operations that one iteration adds to the longest such chain
 * @param vector whether it uses the Vector API
 */
public record Loop(
        int line,
        double iterations,
        double entries,
        int chains,
        int chainOperations,
        boolean vector,
        @Nullable Body body) {
    public Loop(int line, double iterations, double entries, int chains, int chainOperations, boolean vector) {
        this(line, iterations, entries, chains, chainOperations, vector, null);
    }

    public Carried carried() {
        return body != null ? body.carried() : chains > 0 ? Carried.REDUCTION : Carried.NOTHING;
    }

    /** Whether its iterations can only be done in their order. */
    public boolean sequential() {
        return carried() == Carried.RECURRENCE || carried() == Carried.ADDRESS;
    }

    public boolean branches() {
        return body != null && body.branches();
    }

    public boolean wideProducts() {
        return body != null && Boolean.TRUE.equals(body.wideProducts());
    }

    public boolean gathers() {
        return body != null && Boolean.TRUE.equals(body.gathers());
    }

    public boolean covers(int sourceLine) {
        return body == null ? sourceLine == line : body.lines().contains(sourceLine);
    }

    /** What an iteration takes over from the one before. Each has a remedy of its own. */
    public enum Carried {
        NOTHING,
        /** A sum, product, minimum or maximum that the loop does not otherwise use, so that its order is free. */
        REDUCTION,
        /** A value that is used on the way, as in a prefix sum or a filter. */
        RECURRENCE,
        /** The address of the next load, as in {@code node = node.next} or {@code i = next[i]}. */
        ADDRESS
    }

    /**
     * What one iteration does.
     *
     * @param lines all that it executes, those of the methods that it calls included
     * @param variable the name of what is carried, when it can be told
     * @param chainFunctions those of the chain's operations that are among {@link Costs#functions()}
     * @param branches whether an iteration branches on data
     * @param wideProducts true if it takes the upper half of a 64-bit product, and else absent
     * @param gathers true if it reads an element whose index it has just loaded, as in {@code x[column[k]]}, and else absent
     */
    public record Body(
            List<Integer> lines,
            Carried carried,
            @Nullable String variable,
            List<String> chainFunctions,
            boolean branches,
            @Nullable Boolean wideProducts,
            @Nullable Boolean gathers) {
        public Body(
                List<Integer> lines,
                Carried carried,
                @Nullable String variable,
                List<String> chainFunctions,
                boolean branches) {
            this(lines, carried, variable, chainFunctions, branches, null, null);
        }

        public Body {
            lines = List.copyOf(lines);
            chainFunctions = List.copyOf(chainFunctions);
        }
    }
}
