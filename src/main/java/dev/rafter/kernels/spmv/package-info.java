/** A sparse matrix times a vector. */
@NullMarked
package dev.rafter.kernels.spmv;

import org.jspecify.annotations.NullMarked;
