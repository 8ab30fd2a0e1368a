/** Measures the roofs of the CPU. */
@NullMarked
package dev.rafter.worker.roofs;

import org.jspecify.annotations.NullMarked;
