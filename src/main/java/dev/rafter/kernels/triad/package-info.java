/** The STREAM triad. */
@NullMarked
package dev.rafter.kernels.triad;

import org.jspecify.annotations.NullMarked;
