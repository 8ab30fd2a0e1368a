/** The host's side of the sparse product's steps for a GPU. */
@NullMarked
package dev.rafter.kernels.spmv.gpu;

import org.jspecify.annotations.NullMarked;
