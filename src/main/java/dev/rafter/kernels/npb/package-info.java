/** The NAS Parallel Benchmarks, written from their mathematics: a package a benchmark, and here what they share. */
@NullMarked
package dev.rafter.kernels.npb;

import org.jspecify.annotations.NullMarked;
