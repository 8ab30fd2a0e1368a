/** Measures what functions, cache misses, allocation, contention and mispredictions cost one core. */
@NullMarked
package dev.rafter.worker.roofs.costs;

import org.jspecify.annotations.NullMarked;
