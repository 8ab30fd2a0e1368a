package dev.rafter.lab.child;

/**
 * What a worker's heap is sized by.
 *
 * @param dataBytes what a built-in step declares; zero for a user's kernel
 * @param memoryBytes all that a run could have
 */
public record Heap(double dataBytes, long memoryBytes) {}
