/** A two-dimensional stencil. */
@NullMarked
package dev.rafter.kernels.jacobi;

import org.jspecify.annotations.NullMarked;
