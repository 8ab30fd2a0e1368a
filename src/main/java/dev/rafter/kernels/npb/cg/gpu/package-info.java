/** CG on a GPU. */
@NullMarked
package dev.rafter.kernels.npb.cg.gpu;

import org.jspecify.annotations.NullMarked;
