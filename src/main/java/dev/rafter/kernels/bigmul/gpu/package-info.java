/** The host's side of the big products on a GPU. */
@NullMarked
package dev.rafter.kernels.bigmul.gpu;

import org.jspecify.annotations.NullMarked;
