/** CG: conjugate gradients on a sparse matrix. */
@NullMarked
package dev.rafter.kernels.npb.cg;

import org.jspecify.annotations.NullMarked;
