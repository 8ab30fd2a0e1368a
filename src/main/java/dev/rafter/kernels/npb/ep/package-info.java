/** EP: Gaussian random pairs. */
@NullMarked
package dev.rafter.kernels.npb.ep;

import org.jspecify.annotations.NullMarked;
