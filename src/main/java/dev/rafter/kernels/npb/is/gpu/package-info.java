/** IS on a GPU. */
@NullMarked
package dev.rafter.kernels.npb.is.gpu;

import org.jspecify.annotations.NullMarked;
