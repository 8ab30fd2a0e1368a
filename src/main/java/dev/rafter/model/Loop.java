package dev.rafter.model;

/**
 * An innermost loop of a step, in one invocation, over all threads.
 *
 * @param line the line of its first statement that carries a value round the loop, or else of its first statement
 * @param entries how often it starts
 * @param chains how many floating-point values, scalar or vector, each iteration takes over from the one before
 * @param chainOperations the floating-point operations that one iteration adds to the longest such chain
 * @param vector whether it uses the Vector API
 */
public record Loop(int line, double iterations, double entries, int chains, int chainOperations, boolean vector) {}
