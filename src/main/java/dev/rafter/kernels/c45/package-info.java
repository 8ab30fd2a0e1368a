/** Quinlan's C4.5, release 8. */
@NullMarked
package dev.rafter.kernels.c45;

import org.jspecify.annotations.NullMarked;
