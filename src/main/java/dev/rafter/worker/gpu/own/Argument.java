package dev.rafter.worker.gpu.own;

/**
 * A parameter of a kernel.
 *
 * @param lanes the numbers in one value of its type, such as 4 for {@code float4}
 * @param readOnly whether it points to {@code const}
 */
record Argument(String name, Element element, int lanes, boolean array, boolean readOnly, int line) {}
