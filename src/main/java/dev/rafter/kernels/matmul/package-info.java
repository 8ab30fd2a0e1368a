/** Dense matrix multiplication. */
@NullMarked
package dev.rafter.kernels.matmul;

import org.jspecify.annotations.NullMarked;
