/** Reads a user's {@code .cu} file, launches its kernel as the file declares, and holds its results against round 1's. */
@NullMarked
package dev.rafter.worker.gpu.own;

import org.jspecify.annotations.NullMarked;
