/** A user's data file, as a workload reads it. */
@NullMarked
package dev.rafter.kernels.input;

import org.jspecify.annotations.NullMarked;
