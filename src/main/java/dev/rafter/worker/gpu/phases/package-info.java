/** Runs a benchmark on a GPU: many launches of several kernels, each with its own threads per block. */
@NullMarked
package dev.rafter.worker.gpu.phases;

import org.jspecify.annotations.NullMarked;
