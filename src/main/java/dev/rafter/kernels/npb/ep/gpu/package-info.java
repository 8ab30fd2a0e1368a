/** EP on a GPU. */
@NullMarked
package dev.rafter.kernels.npb.ep.gpu;

import org.jspecify.annotations.NullMarked;
